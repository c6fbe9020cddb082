// Planted bugs, looked for by the fuzzer and by purely random play: `npm run bench -- fuzzing [WAY] [SEED] [GAME…]`.

import { fileURLToPath } from 'node:url'
import { withProbes } from '../../src/cli/fuzz.js'
import { search } from '../../src/node/fuzzing/fuzz.js'
import { Probes } from '../../src/node/fuzzing/probes.js'
import { runFile } from '../../src/node/load/run-file.js'
import type { Planted } from './fuzzing/planted.js'

const batches = {
  first: ['runner', 'dungeon', 'shooter', 'shop', 'typist', 'snake', 'vault'],
  second: ['tower', 'cards', 'crates', 'glider'],
}
/** `command` has counters in the code, `function` sees only worlds, and `sound` looks for false alarms. */
const allWays = ['command', 'function', 'random', 'sound']

const words = process.argv.slice(2)
const seed = Number(words.find((word) => /^\d+$/.test(word)) ?? 1)
const chosen = (all: readonly string[]) =>
  all.some((one) => words.includes(one)) ? all.filter((one) => words.includes(one)) : all
const games = chosen(Object.values(batches).flat())

async function hunt(name: string, bug: string | undefined, way: string) {
  const probes = way === 'command' || way === 'sound' ? new Probes() : undefined
  const file = fileURLToPath(new URL(`fuzzing/${name}.ts`, import.meta.url))
  const { bugs, make } = (await runFile(file, undefined, probes && withProbes(probes))).default as Planted
  if (bug === undefined) return { bugs }
  const before = process.cpuUsage()
  const result = search(make(bug), { seed, isBlind: way === 'random', ignoresClock: true }, probes)
  const { user, system } = process.cpuUsage(before)
  const failure = result.failure._tag === 'Some' ? result.failure.value : undefined
  const seconds = (user + system) / 1e6
  const outcome = failure ? `${failure.recording.inputs.length} inputs: ${failure.message.slice(0, 70)}` : 'nothing'
  console.log(`  ${`${name}, ${bug}`.padEnd(32)} ${seconds.toFixed(1).padStart(5)} s  run ${result.runs}  ${outcome}`)
  return { isFound: failure !== undefined, seconds }
}

for (const way of chosen(allWays)) {
  for (const batch of chosen(Object.keys(batches))) {
    console.log(`${way}, ${batch} batch, seed ${seed}`)
    const results = []
    for (const name of batches[batch].filter((one) => games.includes(one)))
      for (const bug of way === 'sound' ? ['none'] : (await hunt(name, undefined, way)).bugs)
        results.push(await hunt(name, bug, way))
    const found = results
      .filter(({ isFound }) => isFound)
      .map(({ seconds }) => seconds)
      .sort((a, b) => a - b)
    const [median = 0, longest] = [found[found.length >> 1], Math.max(0, ...results.map(({ seconds }) => seconds))]
    console.log(
      `  Found ${found.length} of ${results.length}; median find ${median.toFixed(1)} s, longest search ${longest.toFixed(1)} s of CPU time`,
    )
  }
}
