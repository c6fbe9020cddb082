// Laying the mines. From lesson 5.

import * as E from 'fp-ts/lib/Either.js'
import { shuffle, type Rng } from 'sheen'
import { allCells, keyOf, mineCount, type Cell } from './board.js'
import type { Mines, World } from './world.js'

/** Mines in random cells, but never in the first cell that is dug. */
export function layMines(rng: Rng, first: Cell): Mines {
  const others = allCells()
    .map(keyOf)
    .filter((key) => key !== keyOf(first))
  const [shuffled] = shuffle(others, rng)
  return new Set(shuffled.slice(0, mineCount))
}

/**
 * The mines for a dig at a cell: the world's own, or new ones if it has
 * none yet.
 */
export const minesFor = (cell: Cell, world: World): Mines =>
  E.isLeft(world.mines) ? layMines(world.mines.left, cell) : world.mines.right
