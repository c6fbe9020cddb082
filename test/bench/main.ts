// Runs every `*.bench.ts` here, each in its own process: `npm run bench`, or `npm run bench -- NAME [its options]`.

import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const suffix = '.bench.ts'
const known = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length))
const [chosen, ...options] = process.argv.slice(2)

if (chosen !== undefined && !known.includes(chosen)) {
  console.error(`There is no benchmark called "${chosen}"; choose from ${known.join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`)
for (const name of chosen === undefined ? known : [chosen]) {
  console.log(`\n## ${name}`)
  const file = fileURLToPath(new URL(name + suffix, import.meta.url))
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', file, ...options], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}
