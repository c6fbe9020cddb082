import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { pipe, play, seeded, todo, type GameEvent } from 'sheen'
import { keyOf, markAt, withMark } from '../given/board.js'
import type { Cell, Mark } from '../given/board.js'
import { minesFor } from '../given/mines.js'
import { backdrop } from '../given/tiles.js'
import { cellAt, render, screen } from '../given/view.js'
import { newWorld, showWorld, type Mines, type World } from '../given/world.js'

export function handle(event: GameEvent, world: World): World {
  if (event.kind !== 'button' || event.state !== 'up' || event.cancelled)
    return world
  return pipe(
    cellAt(event.at),
    O.match(
      () => world,
      (cell) => openCell(cell, world),
    ),
  )
}

/**
 * Opens a closed cell, laying the mines first if need be.
 * Any other cell is left alone.
 */
export function openCell(cell: Cell, world: World): World {
  if (markAt(cell, world.field) !== undefined) return world
  const mines = minesFor(cell, world)
  if (E.isLeft(world.mines)) return { ...world, mines: E.right(mines) }
  return {
    field: withMark(cell, markFor(cell, mines), world.field),
    mines: E.right(mines),
  }
}

/** What digging a cell reveals. */
export function markFor(cell: Cell, mines: Mines): Mark {
  return todo('markFor')
}

/** How many of the cells round a cell hold a mine. */
export function countAround(cell: Cell, mines: Mines): number {
  return todo('countAround')
}

/** The eight cells round a cell. */
export function around([x, y]: Cell): readonly Cell[] {
  return todo('around')
}

play(
  screen,
  backdrop,
  0,
  seeded(newWorld),
  render,
  handle,
  (_, world) => world,
  { describe: showWorld },
)
