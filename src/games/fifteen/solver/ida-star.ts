// Iterative-deepening A* (Korf, 1985): search depth first, turn back where the moves made and the moves still needed
// pass a bound, and raise the bound until the goal is found. It changes only arrays of its own, so it is still pure.

import * as O from 'fp-ts/lib/Option.js'
import { range } from 'sheen'
import { gap, sizeOf, type Tiles } from '../rules/tiles.js'
import { bitsPerPlace, placesBeside, type Pattern } from './patterns.js'

/** A shortest solution, unless the budget ran out, and how many positions were looked at. */
export type Searched = { readonly solution: O.Option<readonly number[]>; readonly nodes: number }

/** No board up to 4 by 4 needs more moves, so the recursion goes no deeper. */
const longestSolution = 80

/** Searches a solvable board of at most 4 by 4, and gives up after about `budget` positions. */
export function idaStar(tiles: Tiles, patterns: readonly Pattern[], budget: number): Searched {
  const size = sizeOf(tiles)
  const board = Uint8Array.from(tiles)
  const exits = Int8Array.from(
    range(tiles.length).flatMap((place) => [...placesBeside(place, size), -1, -1].slice(0, 4)),
  )
  const tables = patterns.map((pattern) => pattern.moves)
  const groupOf = Uint8Array.from(range(tiles.length), (tile) => patterns.findIndex((p) => p.tiles.includes(tile)))
  const shiftOf = groupOf.map((group, tile) => bitsPerPlace * (patterns[group]?.tiles.indexOf(tile) ?? 0))

  // A board and its mirror image in the main diagonal need the same moves, so each table gives two estimates.
  const mirrorPlace = Uint8Array.from(range(tiles.length), (place) => (place % size) * size + Math.floor(place / size))
  const mirrorTile = Uint8Array.from(range(tiles.length), (tile) => (tile === gap ? gap : mirrorPlace[tile - 1]! + 1))
  const keysFor = (layout: Tiles): Int32Array =>
    Int32Array.from(patterns, (p) => p.tiles.reduce((key, tile) => key | (layout.indexOf(tile) << shiftOf[tile]!), 0))
  const keys = keysFor(tiles)
  const mirrorKeys = keysFor(tiles.map((_, place) => mirrorTile[tiles[mirrorPlace[place]!]!]!))
  const estimateFor = (groupKeys: Int32Array): number =>
    groupKeys.reduce((sum, key, group) => sum + tables[group]![key]!, 0)

  const path = new Uint8Array(longestSolution)
  const count = Float64Array.of(0)

  /** Whether the goal is exactly `left` moves away. If so, `path` holds them, last move first. */
  function reachesGoal(left: number, hole: number, cameFrom: number, needed: number, mirrorNeeded: number): boolean {
    if (left === 0) return true
    if (count[0]! > budget) return false
    for (let exit = 4 * hole; exit < 4 * hole + 4; exit++) {
      const place = exits[exit]!
      if (place < 0) break
      if (place === cameFrom) continue
      count[0]!++

      const tile = board[place]!
      const group = groupOf[tile]!
      const key = keys[group]!
      const nextKey = key + ((hole - place) << shiftOf[tile]!)
      const nextNeeded = needed - tables[group]![key]! + tables[group]![nextKey]!
      if (nextNeeded >= left) continue

      const twin = mirrorTile[tile]!
      const twinGroup = groupOf[twin]!
      const twinKey = mirrorKeys[twinGroup]!
      const nextTwinKey = twinKey + ((mirrorPlace[hole]! - mirrorPlace[place]!) << shiftOf[twin]!)
      const nextMirrorNeeded = mirrorNeeded - tables[twinGroup]![twinKey]! + tables[twinGroup]![nextTwinKey]!
      if (nextMirrorNeeded >= left) continue

      board[hole] = tile
      keys[group] = nextKey
      mirrorKeys[twinGroup] = nextTwinKey
      path[left - 1] = tile
      if (reachesGoal(left - 1, place, hole, nextNeeded, nextMirrorNeeded)) return true
      board[place] = tile
      keys[group] = key
      mirrorKeys[twinGroup] = twinKey
    }
    return false
  }

  const needed = estimateFor(keys)
  const mirrorNeeded = estimateFor(mirrorKeys)
  // Estimates and solutions are all odd or all even, so the bound rises by two.
  for (let bound = Math.max(needed, mirrorNeeded); bound <= longestSolution && count[0]! <= budget; bound += 2) {
    if (reachesGoal(bound, tiles.indexOf(gap), -1, needed, mirrorNeeded)) {
      return { solution: O.some([...path.subarray(0, bound)].reverse()), nodes: count[0]! }
    }
  }
  return { solution: O.none, nodes: count[0]! }
}
