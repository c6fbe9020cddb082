import * as O from 'fp-ts/lib/Option.js'
import { isSolvable, sizeOf, type Tiles } from '../rules/tiles.js'
import { idaStar, type Searched } from './ida-star.js'
import { buildPattern, type Pattern } from './patterns.js'

/** A way to split the tiles into groups, and how many positions to try with it before better tables are worth building. */
type Tier = { readonly groups: readonly (readonly number[])[]; readonly patience: number }

/** These tables take seconds to build and 34 MB to keep, so only hard boards get them. */
// prettier-ignore
const largest: Tier = { groups: [[1, 5, 6, 9, 10, 13], [7, 8, 11, 12, 14, 15], [2, 3, 4]], patience: Infinity }

/** By size of board, the cheapest tables first. */
// prettier-ignore
const tiersBySize: { readonly [size: number]: readonly Tier[] } = {
  2: [{ groups: [[1, 2, 3]], patience: Infinity }],
  3: [{ groups: [[1, 2, 3, 6], [4, 5, 7, 8]], patience: Infinity }],
  4: [
    { groups: [[1, 2, 5, 6], [3, 4, 7, 8], [9, 10, 13, 14], [11, 12, 15]], patience: 3_000_000 },
    { groups: [[1, 2, 3, 5, 6], [4, 7, 8, 11, 12], [9, 10, 13, 14, 15]], patience: 40_000_000 },
    largest,
  ],
}

// Tables are kept once built. Any of them leads to the same solution, only sooner or later.
const built = new Map<Tier, readonly Pattern[]>()

function patternsFor(tier: Tier, size: number): readonly Pattern[] {
  const patterns = built.get(tier) ?? tier.groups.map((tiles) => buildPattern(tiles, size))
  built.set(tier, patterns)
  return patterns
}

/** The largest tables, built on first use. */
export const largePatterns = (): readonly Pattern[] => patternsFor(largest, 4)

/**
 * The tiles to slide, in order, to solve a board of up to 4 by 4 in the fewest moves. It is `none` for an unsolvable
 * board, for a list that is no board, and for a larger board, which `findSolution` can solve.
 * @example shortestSolution([1, 2, 3, 4, 5, 6, 0, 7, 8]) // => { _tag: 'Some', value: [7, 8] }
 */
export const shortestSolution = (tiles: Tiles): O.Option<readonly number[]> => searchShortest(tiles, Infinity).solution

/** As `shortestSolution`, but it counts the positions that it looks at, and gives up after about `budget` of them. */
export function searchShortest(tiles: Tiles, budget: number): Searched {
  const tiers = (isSolvable(tiles) && tiersBySize[sizeOf(tiles)]) || []
  const bestBuilt = tiers.findLastIndex((tier) => built.has(tier))
  let nodes = 0
  for (const tier of tiers.slice(Math.max(0, bestBuilt))) {
    const searched = idaStar(tiles, patternsFor(tier, sizeOf(tiles)), Math.min(tier.patience, budget - nodes))
    nodes += searched.nodes
    if (O.isSome(searched.solution) || nodes >= budget) return { solution: searched.solution, nodes }
  }
  return { solution: O.none, nodes }
}
