// Opening an empty region. From lesson 10.

import { markAt, type Cell } from './board.js'
import { around, openCell } from './open.js'
import { onBoard } from './view.js'
import type { World } from './world.js'

/** The cells of the board that touch a cell. */
export const neighbours = (cell: Cell): readonly Cell[] =>
  around(cell).filter(onBoard)

/**
 * Opens a closed cell and, if no mine touches it, digs all its neighbours
 * too.
 */
export function dig(cell: Cell, world: World): World {
  if (markAt(cell, world.field) !== undefined) return world
  const opened = openCell(cell, world)
  const mark = markAt(cell, opened.field)
  if (mark?.kind !== 'open' || mark.count > 0) return opened
  return neighbours(cell).reduce((soFar, next) => dig(next, soFar), opened)
}
