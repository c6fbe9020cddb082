import * as E from 'fp-ts/lib/Either.js'
import { play, seeded, todo, type GameEvent } from 'sheen'
import { allCells, keyOf, markAt, withMark, type Cell } from '../given/board.js'
import { dig, neighbours } from '../given/flood.js'
import { minesFor } from '../given/mines.js'
import { handleWith, toggleFlag, type Move } from '../given/moves.js'
import { countAround } from '../given/open.js'
import { renderGame, status } from '../given/status.js'
import { backdrop } from '../given/tiles.js'
import { screen } from '../given/view.js'
import { newWorld, showWorld, type World } from '../given/world.js'

export function handle(event: GameEvent, world: World): World {
  if (event.kind === 'key' && event.state === 'down' && event.key === ' ')
    return hint(world)
  return handleWith(applyMove)(event, world)
}

export function applyMove({ kind, cell }: Move, world: World): World {
  if (status(world) !== 'playing') return world
  if (kind === 'flag') return toggleFlag(cell, world)
  return markAt(cell, world.field)?.kind === 'open'
    ? chord(cell, world)
    : dig(cell, world)
}

/**
 * On an open cell with as many flags round it as its number, digs all its
 * other neighbours.
 */
export function chord(cell: Cell, world: World): World {
  return todo('chord')
}

/** Opens a safe cell for the player. */
export function hint(world: World): World {
  const safe = allCells().find(
    (cell) =>
      markAt(cell, world.field) === undefined &&
      !minesFor(cell, world).has(keyOf(cell)),
  )
  if (safe === undefined || status(world) !== 'playing') return world
  const count = countAround(safe, minesFor(safe, world))
  return {
    ...world,
    field: withMark(safe, { kind: 'open', count }, world.field),
  }
}

/** What must be true of every world: `true`, or else what is wrong. */
export function invariant(world: World): true | string {
  const isDug = [...world.field.values()].some((mark) => mark.kind !== 'flag')
  return isDug && E.isLeft(world.mines)
    ? 'A cell is open, but the mines have not been laid.'
    : true
}

play(
  screen,
  backdrop,
  0,
  seeded(newWorld),
  renderGame,
  handle,
  (_, world) => world,
  {
    describe: showWorld,
    longPress: true,
    invariant,
  },
)
