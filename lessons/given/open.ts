// Opening one cell. From lesson 7.

import * as E from 'fp-ts/lib/Either.js'
import { keyOf, markAt, withMark, type Cell, type Mark } from './board.js'
import { minesFor } from './mines.js'
import type { Mines, World } from './world.js'

/** The eight cells round a cell. */
export const around = ([x, y]: Cell): readonly Cell[] =>
  [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].flatMap((dy): Cell[] =>
      dx === 0 && dy === 0 ? [] : [[x + dx, y + dy]],
    ),
  )

/** How many of the cells round a cell hold a mine. */
export const countAround = (cell: Cell, mines: Mines): number =>
  around(cell).filter((other) => mines.has(keyOf(other))).length

/**
 * Opens a closed cell, laying the mines first if need be.
 * Any other cell is left alone.
 */
export function openCell(cell: Cell, world: World): World {
  if (markAt(cell, world.field) !== undefined) return world
  const mines = minesFor(cell, world)
  const mark: Mark = mines.has(keyOf(cell))
    ? { kind: 'boom' }
    : { kind: 'open', count: countAround(cell, mines) }
  return { field: withMark(cell, mark, world.field), mines: E.right(mines) }
}
