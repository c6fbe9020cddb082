// `npm run bench -- fifteen [PATH]`: shortest solutions of the 15 puzzle. PATH is a JSON file of Korf's 100 instances,
// as `{ "instances": [{ "id": 1, "tiles": [13, 6, …], "optimal": 57 }, …] }`.

import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { makeRng, range, wholeNumber } from 'sheen'
import { deal, isSolved, slide, type Tiles } from '../../src/games/fifteen/rules/tiles.js'
import { largePatterns, searchShortest } from '../../src/games/fifteen/solver/shortest.js'
import { cpuSeconds, readDataFile } from './fifteen-samegame.js'

type Instance = { readonly id: number; readonly tiles: Tiles; readonly optimal?: number }

const file = t.type({
  instances: t.array(t.type({ id: t.number, tiles: t.array(wholeNumber(0, 15)), optimal: wholeNumber(0, 80) })),
})

const path = process.argv[2]
if (path === undefined) console.log("No path to Korf's 100 instances was given, so these are 20 seeded deals.")
const instances: readonly Instance[] =
  path === undefined
    ? range(20).map((id) => ({ id, tiles: deal(4, makeRng(id))[0] }))
    : readDataFile(path, file).instances

const beforeTables = cpuSeconds()
const tableBytes = largePatterns().reduce((sum, { moves }) => sum + moves.byteLength, 0)
const tableSeconds = cpuSeconds() - beforeTables

const results = instances.map(({ id, tiles, optimal }) => {
  const before = cpuSeconds()
  const { solution, nodes } = searchShortest(tiles, Infinity)
  const seconds = cpuSeconds() - before
  const slides = O.getOrElse((): readonly number[] => [])(solution)
  const solves = O.isSome(solution) && isSolved(slides.reduce((board, tile) => slide(tile, board), tiles))
  const right = solves && slides.length === (optimal ?? slides.length)
  if (!right) console.error(`Instance ${id} got ${slides.length} moves, which is wrong.`)
  return { right, moves: slides.length, nodes, seconds }
})

const sum = (field: 'moves' | 'nodes' | 'seconds'): number => results.reduce((total, each) => total + each[field], 0)
const right = results.filter((result) => result.right).length
const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`
const slowest = Math.max(...results.map(({ seconds }) => seconds))

console.log(`Tables   6-6-3, built in ${tableSeconds.toFixed(1)} s of CPU`)
console.log(`Solved   ${right} of ${results.length}${path ? ' at the known length' : ''}, ${sum('moves')} moves in all`)
console.log(`Nodes    mean ${Math.round(sum('nodes') / results.length).toLocaleString('en')}`)
console.log(`Time     mean ${(sum('seconds') / results.length).toFixed(3)} s of CPU, slowest ${slowest.toFixed(2)} s`)
console.log(
  `Memory   tables ${megabytes(tableBytes)}, process peak ${megabytes(process.resourceUsage().maxRSS * 1024)}`,
)
if (right < results.length) process.exitCode = 1
