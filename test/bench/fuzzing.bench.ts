// Planted bugs, looked for by the fuzzer and by purely random play: `npm run bench -- fuzzing [WAY] [SEED] [GAME…]`.

import { fileURLToPath } from 'node:url'
import { buildLibrary } from '../../scripts/build-library.js'
import type { Planted } from './fuzzing/planted.js'

// A search has a time limit, so it is measured as users run it. Under tsx it is much slower.
await buildLibrary()
const built = (path: string) => import(new URL(`../../dist/${path}`, import.meta.url).href)
const { withProbes } = await built('cli/fuzz.js')
const { search } = await built('node/fuzzing/fuzz.js')
const { Probes } = await built('node/fuzzing/probes.js')
const { runFile } = await built('node/load/run-file.js')

const batches = {
  first: ['runner', 'dungeon', 'shooter', 'shop', 'typist', 'snake', 'vault'],
  second: ['tower', 'cards', 'crates', 'glider'],
  third: ['meadow', 'manor', 'blocks', 'siege'],
}
/** `command` has counters in the code, `function` sees only worlds, and `sound` looks for false alarms. */
const allWays = ['command', 'function', 'random', 'sound']

const words = process.argv.slice(2)
const seed = Number(words.find((word) => /^\d+$/.test(word)) ?? 1)
const chosen = (all: readonly string[]) =>
  all.some((one) => words.includes(one)) ? words.filter((word) => all.includes(word)) : all
const games = chosen(Object.values(batches).flat())

async function load(name: string, probes?: object): Promise<Planted> {
  const file = fileURLToPath(new URL(`fuzzing/${name}.ts`, import.meta.url))
  return (await runFile(file, undefined, probes && withProbes(probes))).default
}

async function hunt(name: string, bug: string, way: string) {
  const probes = way === 'command' || way === 'sound' ? new Probes() : undefined
  const game = (await load(name, probes)).make(bug)
  const start = performance.now()
  const { failure, runs, timedOut } = search(game, { seed, isBlind: way === 'random' }, probes)
  const seconds = (performance.now() - start) / 1000
  const isFound = failure._tag === 'Some'
  const outcome = isFound
    ? `${failure.value.recording.inputs.length} inputs: ${failure.value.message.slice(0, 70)}`
    : `nothing${timedOut ? ', and the time ran out' : ''}`
  console.log(`  ${`${name}, ${bug}`.padEnd(32)} ${seconds.toFixed(1).padStart(5)} s  run ${runs}  ${outcome}`)
  return { isFound, seconds }
}

for (const way of chosen(allWays)) {
  for (const batch of chosen(Object.keys(batches))) {
    const names = batches[batch].filter((one) => games.includes(one))
    if (names.length === 0) continue
    console.log(`${way}, ${batch} batch, seed ${seed}`)
    const results = []
    for (const name of names)
      for (const bug of way === 'sound' ? ['none'] : (await load(name)).bugs) results.push(await hunt(name, bug, way))
    const found = results
      .filter(({ isFound }) => isFound)
      .map(({ seconds }) => seconds)
      .sort((a, b) => a - b)
    const [median = 0, longest] = [found[found.length >> 1], Math.max(...results.map(({ seconds }) => seconds))]
    console.log(
      `  Found ${found.length} of ${results.length}; median find ${median.toFixed(1)} s, longest search ${longest.toFixed(1)} s`,
    )
  }
}
