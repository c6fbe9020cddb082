// From events to moves, and flags. From lesson 8.

import * as O from 'fp-ts/lib/Option.js'
import { pipe, type GameEvent } from 'sheen'
import { markAt, withMark, withoutMark, type Cell } from './board.js'
import { cellAt } from './view.js'
import type { World } from './world.js'

/**
 * What the player means to do.
 * The rules know about moves, and never about pixels.
 */
export type Move = { readonly kind: 'dig' | 'flag'; readonly cell: Cell }

/** The move that an event means, if it means one. */
export function moveFor(event: GameEvent): O.Option<Move> {
  if (
    event.kind !== 'button' ||
    event.state !== 'up' ||
    event.cancelled ||
    event.button === 'middle'
  )
    return O.none
  const kind = event.button === 'left' ? 'dig' : 'flag'
  return pipe(
    cellAt(event.at),
    O.map((cell): Move => ({ kind, cell })),
  )
}

/** Puts a flag on a closed cell, or takes it off again. */
export function toggleFlag(cell: Cell, world: World): World {
  const mark = markAt(cell, world.field)
  if (mark === undefined)
    return { ...world, field: withMark(cell, { kind: 'flag' }, world.field) }
  return mark.kind === 'flag'
    ? { ...world, field: withoutMark(cell, world.field) }
    : world
}

/** Makes a `handle` for `play` out of a function that applies moves. */
export const handleWith =
  <W>(applyMove: (move: Move, world: W) => W) =>
  (event: GameEvent, world: W): W =>
    pipe(
      moveFor(event),
      O.match(
        () => world,
        (move) => applyMove(move, world),
      ),
    )
