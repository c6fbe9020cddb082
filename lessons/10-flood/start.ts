import { play, seeded, todo } from 'sheen'
import { markAt, type Cell } from '../given/board.js'
import { handleWith, toggleFlag, type Move } from '../given/moves.js'
import { around, openCell } from '../given/open.js'
import { renderGame, status } from '../given/status.js'
import { backdrop } from '../given/tiles.js'
import { onBoard, screen } from '../given/view.js'
import { newWorld, showWorld, type World } from '../given/world.js'

export function applyMove(move: Move, world: World): World {
  if (status(world) !== 'playing') return world
  return move.kind === 'dig'
    ? dig(move.cell, world)
    : toggleFlag(move.cell, world)
}

/**
 * Opens a closed cell and, if no mine touches it, digs all its neighbours
 * too.
 */
export function dig(cell: Cell, world: World): World {
  if (markAt(cell, world.field) !== undefined) return world
  const opened = openCell(cell, world)
  return todo('the rest of dig')
}

/** The cells that the flood may spread to. */
export function neighbours(cell: Cell): readonly Cell[] {
  return around(cell)
}

play(
  screen,
  backdrop,
  0,
  seeded(newWorld),
  renderGame,
  handleWith(applyMove),
  (_, world) => world,
  {
    describe: showWorld,
    longPress: true,
  },
)
