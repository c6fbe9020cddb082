import * as O from 'fp-ts/lib/Option.js'
import { isSolvable, sizeOf, type Tiles } from '../rules.js'
import { idaStar, type Searched } from './ida-star.js'
import { buildPattern, type Pattern } from './patterns.js'

type Groups = readonly (readonly number[])[]

/** By size of board: groups whose tables take a blink to build. */
// prettier-ignore
const smallGroups: { readonly [size: number]: Groups } = {
  2: [[1, 2, 3]],
  3: [[1, 2, 3, 6], [4, 5, 7, 8]],
  4: [[1, 2, 5, 6], [3, 4, 7, 8], [9, 10, 13, 14], [11, 12, 15]],
}

/** For hard 4 by 4 boards: groups whose tables take seconds to build and 34 MB to keep. */
// prettier-ignore
const largeGroups: Groups = [[1, 5, 6, 9, 10, 13], [7, 8, 11, 12, 14, 15], [2, 3, 4]]

/** How many positions to try with the small tables before the large ones are worth building. */
const patience = 10_000_000

// A table depends on nothing but its group, so remembering it changes no answer.
const built = new Map<Groups, readonly Pattern[]>()

function patternsFor(groups: Groups, size: number): readonly Pattern[] {
  const patterns = built.get(groups) ?? groups.map((tiles) => buildPattern(tiles, size))
  built.set(groups, patterns)
  return patterns
}

/** The large tables, built on first use. */
export const largePatterns = (): readonly Pattern[] => patternsFor(largeGroups, 4)

/**
 * The tiles to slide, in order, to solve a board of up to 4 by 4 in the fewest moves. It is `none` for an unsolvable
 * board, for a list that is no board, and for a larger board, which `findSolution` can solve.
 * @example shortestSolution([1, 2, 3, 4, 5, 6, 0, 7, 8]) // => { _tag: 'Some', value: [7, 8] }
 */
export const shortestSolution = (tiles: Tiles): O.Option<readonly number[]> => searchShortest(tiles, Infinity).solution

/** As `shortestSolution`, but it counts the positions that it looks at, and gives up after about `budget` of them. */
export function searchShortest(tiles: Tiles, budget: number): Searched {
  const groups = isSolvable(tiles) ? smallGroups[sizeOf(tiles)] : undefined
  if (!groups) return { solution: O.none, nodes: 0 }
  const size = sizeOf(tiles)
  if (size === 4 && built.has(largeGroups)) return idaStar(tiles, largePatterns(), budget)
  const quick = idaStar(tiles, patternsFor(groups, size), Math.min(patience, budget))
  if (O.isSome(quick.solution) || budget <= patience) return quick
  const thorough = idaStar(tiles, largePatterns(), budget)
  return { ...thorough, nodes: quick.nodes + thorough.nodes }
}
