// How soon the REPL answers, in the built package: `npm run build`, then `npm run bench -- repl [MAIN.js]`.
// MAIN.js is the command of another build to time the start of.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { loadavg } from 'node:os'
import { fileURLToPath } from 'node:url'

const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const own = inProject('dist/cli/main.js')
if (!existsSync(own)) (await import('../../scripts/build-library.js')).buildLibrary()

function open(main: string) {
  const child = spawn(process.execPath, [main, 'repl', inProject('templates/game/src/game.ts')])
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
const times: number[] = []
for (let turn = 0; turn < 40; turn++)
  times.push(await repl.time(`:type ${questions[turn % questions.length]!.replace('#', String(turn))}`))
report(':type of a new expression, once warm', times)
await repl.close()
console.log(`The load was ${loadavg()[0]!.toFixed(1)}.`)
