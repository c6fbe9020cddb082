// How soon the REPL answers, in the built package: `npm run build`, then `npm run bench -- repl [MAIN.js]`.
// MAIN.js is the command of another build to time the start of.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { loadavg } from 'node:os'
import { fileURLToPath } from 'node:url'

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const own = inProject('dist/cli/main.js')
if (!existsSync(own)) await (await import('../../scripts/build-library.js')).buildLibrary()

function open(main: string) {
  const child = spawn(process.execPath, [main, 'repl', inProject('templates/game/src/game.ts')])
  child.stderr.on('data', (text) => {
    throw new Error(String(text))
  })
  return {
    async time(line: string): Promise<number> {
      const began = performance.now()
      child.stdin.write(`${line}\n`)
      await once(child.stdout, 'data')
      return performance.now() - began
    },
    close: () => (child.stdin.end(), once(child, 'exit')),
  }
}

function report(label: string, times: readonly number[]): void {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round)
  console.log(`${label}: best ${sorted[0]} ms, median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms`)
}

const starts = [own, ...process.argv.slice(2)].map((main) => ({ main, times: [] as number[] }))
for (let turn = 0; turn < 5; turn++) {
  for (const { main, times } of starts) {
    const repl = open(main)
    times.push(await repl.time('1'))
    await repl.close()
  }
}
for (const { main, times } of starts) report(`Start to the first answer, ${main === own ? 'this build' : main}`, times)

const repl = open(own)
report('Start to the first :type', [await repl.time(':type render')])
const questions = [
  'update(#, world)',
  'translate(#, 0, render(world))',
  'tick(#, run).world.fruit',
  'range(#).map(circle)',
]
const expression = (turn: number): string => questions[turn % questions.length]!.replace('#', String(turn))
const times: number[] = []
for (let turn = 0; turn < 40; turn++) times.push(await repl.time(`:type ${expression(turn)}`))
report(':type of a new expression, once warm', times)
await repl.close()

// On a busy machine, processor time says more than the clock.
const [{ createAnswerer }, { createWorkspace }, { createDisk }] = await Promise.all(
  ['repl/types/answers', 'repl/types/workspace', 'node/types/disk'].map((path) => import(`../../dist/${path}.js`)),
)
const answer = createAnswerer(createWorkspace(createDisk()))
const project = { files: [inProject('templates/game/src/game.ts')], folder: inProject('templates'), edition: 0 }
const [first, ...rest] = Array.from({ length: 41 }, (_, turn) => {
  const before = process.cpuUsage()
  answer(project, { kind: 'type', text: expression(turn) }, { inputs: [], reached: '' })
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
})
report('Processor time of the first :type', [first!])
report('Processor time of :type, once warm', rest)
console.log(`The load was ${loadavg()[0]!.toFixed(1)}.`)
