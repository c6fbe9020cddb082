// A board too large for a shortest solution is solved as people do it: finish the top row and the left column, and what
// remains is a smaller puzzle.

import * as O from 'fp-ts/lib/Option.js'
import { range } from 'sheen'
import { gap, isSolvable, sizeOf, slide, slideAll, type Tiles } from '../rules/tiles.js'
import { placesBeside } from './patterns.js'
import { searchShortest } from './shortest.js'

/** The tiles to slide, in order, and whether it is proven that no fewer will do. */
export type Solution = { readonly slides: readonly number[]; readonly shortest: boolean }

/** The positions that a search for the shortest solution may look at: well under a minute's work. */
const usualBudget = 300_000_000

/** By size of board: the tiles of the top row and left column, in batches that are brought home together. */
// prettier-ignore
const edgeBatches: { readonly [size: number]: readonly (readonly number[])[] } = {
  4: [[1, 2, 5], [3, 4], [9, 13]],
  5: [[1, 2, 6], [3, 4, 5], [11, 16, 21]],
}

/**
 * A solution for any solvable board of up to 5 by 5, in bounded time. It is the shortest where that can be found.
 * @example findSolution([1, 2, 0, 3]) // => { _tag: 'Some', value: { slides: [3], shortest: true } }
 */
export const findSolution = (tiles: Tiles): O.Option<Solution> => solveWithin(usualBudget, tiles)

/** As `findSolution`, giving up on the shortest solution after about `budget` positions. */
export function solveWithin(budget: number, tiles: Tiles): O.Option<Solution> {
  if (!isSolvable(tiles) || sizeOf(tiles) > 5) return O.none
  const { solution } = searchShortest(tiles, sizeOf(tiles) > 3 ? budget : Infinity)
  if (O.isSome(solution)) return O.some({ slides: solution.value, shortest: true })

  const edge = solveEdge(tiles)
  const size = sizeOf(tiles)
  const innerPlaces = range(tiles.length).filter((place) => place >= size && place % size > 0)
  // In the smaller puzzle, tile n is the one whose home is the nth inner place.
  const names = [gap, ...innerPlaces.slice(0, -1).map((place) => place + 1)]
  const afterEdge = slideAll(edge, tiles)
  const smaller = innerPlaces.map((place) => names.indexOf(afterEdge[place]!))
  const inner = solveWithin(budget, smaller)
  if (O.isNone(inner)) return inner
  return O.some({ slides: [...edge, ...inner.value.slides.map((n) => names[n]!)], shortest: false })
}

function solveEdge(tiles: Tiles): readonly number[] {
  const slides: number[] = []
  const finished = new Set<number>()
  let board = tiles
  for (const batch of edgeBatches[sizeOf(tiles)]!) {
    for (const place of gapPath(batch, finished, board)) {
      slides.push(board[place]!)
      board = slide(board[place]!, board)
    }
    for (const tile of batch) finished.add(tile - 1)
  }
  return slides
}

/** The shortest walk of the gap that brings a batch home and keeps off finished places, found breadth first. */
function gapPath(batch: readonly number[], finished: ReadonlySet<number>, tiles: Tiles): readonly number[] {
  // A state holds five bits for the place of the gap, then five for each tile of the batch.
  const pack = (places: readonly number[]): number => places.reduceRight((state, place) => (state << 5) | place, 0)
  const exits = range(tiles.length).map((place) => placesBeside(place, sizeOf(tiles)).filter((p) => !finished.has(p)))
  const start = pack([gap, ...batch].map((tile) => tiles.indexOf(tile)))
  const goal = pack(batch.map((tile) => tile - 1))
  const cameFrom = new Int32Array(32 << (5 * batch.length))
  const queue = [start]
  let state = start
  for (let index = 1; state >> 5 !== goal; state = queue[index++]!) {
    const hole = state & 31
    for (const place of exits[hole]!) {
      let next = state - hole + place
      for (let shift = 5; shift <= 5 * batch.length; shift += 5) {
        if (((state >> shift) & 31) === place) next += (hole - place) << shift
      }
      if (cameFrom[next] !== 0) continue
      cameFrom[next] = state
      queue.push(next)
    }
  }
  const walk: number[] = []
  for (; state !== start; state = cameFrom[state]!) walk.push(state & 31)
  return walk.reverse()
}
