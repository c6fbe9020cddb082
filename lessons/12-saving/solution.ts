import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { decode, load, pipe, play, seeded, shortcutOf } from 'sheen'
import { store, wholeNumber, type GameEvent, type Json } from 'sheen'
import { size } from '../given/board.js'
import { handleWith, type Move } from '../given/moves.js'
import { applyMove } from '../given/rules.js'
import { renderGame } from '../given/status.js'
import { backdrop } from '../given/tiles.js'
import { screen } from '../given/view.js'
import { newWorld, showWorld, type World } from '../given/world.js'

/** A game, and how it came about. */
export type Session = {
  readonly seed: number
  readonly moves: readonly Move[]
  readonly board: World
}

export const newSession = (seed: number): Session => ({
  seed,
  moves: [],
  board: newWorld(seed),
})

/** The session after one more move. */
export function advance(move: Move, session: Session): Session {
  return {
    ...session,
    moves: [...session.moves, move],
    board: applyMove(move, session.board),
  }
}

/**
 * What is stored.
 * The format number lets a later version of the game recognise it.
 */
export const save = ({ seed, moves }: Session): Json => ({
  format: 1,
  seed,
  moves,
})

export const moveCodec = t.type({
  kind: t.union([t.literal('dig'), t.literal('flag')]),
  cell: t.tuple([wholeNumber(0, size - 1), wholeNumber(0, size - 1)]),
})

export const savedCodec = t.type({
  format: t.literal(1),
  seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  moves: t.array(moveCodec),
})

/**
 * The session in some saved data, or a sentence that says what is wrong
 * with it.
 */
export function restore(data: unknown): E.Either<string, Session> {
  return pipe(
    decode(savedCodec, 'The saved game', data),
    E.map((saved) =>
      saved.moves.reduce(
        (session, move) => advance(move, session),
        newSession(saved.seed),
      ),
    ),
  )
}

export function handle(event: GameEvent, session: Session): Session {
  if (
    event.kind === 'message' &&
    event.name === 'saved' &&
    event.value !== null
  ) {
    const restored = restore(event.value)
    return E.isRight(restored) ? restored.right : session
  }
  if (
    event.kind === 'key' &&
    event.state === 'down' &&
    shortcutOf(event) === 'n'
  )
    return newSession(session.seed + 1)
  return handleWith(advance)(event, session)
}

play(
  screen,
  backdrop,
  0,
  seeded(newSession),
  (session) => renderGame(session.board),
  handle,
  (_, session) => session,
  {
    describe: (session) => showWorld(session.board),
    longPress: true,
    startEffects: () => [load('saved')],
    effects: (before, after) =>
      after === before ? [] : [store('saved', save(after))],
  },
)
