import * as O from 'fp-ts/lib/Option.js'
import { pipe, play, seeded, type GameEvent } from 'sheen'
import { markAt, withMark, withoutMark, type Cell } from '../given/board.js'
import { openCell } from '../given/open.js'
import { backdrop } from '../given/tiles.js'
import { cellAt, render, screen } from '../given/view.js'
import { newWorld, showWorld, type World } from '../given/world.js'

/** What the player means to do. */
export type Move = { readonly kind: 'dig' | 'flag'; readonly cell: Cell }

export function handle(event: GameEvent, world: World): World {
  return pipe(
    moveFor(event),
    O.match(
      () => world,
      (move) => applyMove(move, world),
    ),
  )
}

/** The move that an event means, if it means one. */
export function moveFor(event: GameEvent): O.Option<Move> {
  if (event.kind !== 'button' || event.cancelled || event.button === 'middle')
    return O.none
  if (event.state !== 'up') return O.none
  const kind = event.button === 'left' ? 'dig' : 'flag'
  return pipe(
    cellAt(event.at),
    O.map((cell): Move => ({ kind, cell })),
  )
}

/** The world after a move. */
export function applyMove(move: Move, world: World): World {
  return move.kind === 'dig'
    ? openCell(move.cell, world)
    : toggleFlag(move.cell, world)
}

/** Puts a flag on a closed cell, or takes it off again. */
export function toggleFlag(cell: Cell, world: World): World {
  const mark = markAt(cell, world.field)
  if (mark === undefined)
    return { ...world, field: withMark(cell, { kind: 'flag' }, world.field) }
  if (mark.kind === 'flag')
    return { ...world, field: withoutMark(cell, world.field) }
  return world
}

play(
  screen,
  backdrop,
  0,
  seeded(newWorld),
  render,
  handle,
  (_, world) => world,
  {
    describe: showWorld,
    longPress: true,
  },
)
