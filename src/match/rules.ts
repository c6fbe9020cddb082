import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import type * as t from 'io-ts'
import type { Json } from 'sheen'

/** Which of the two players. A player keeps one seat for the whole match, whoever moves first. */
export type Seat = 0 | 1

/** One thing for each seat. */
export type Pair<A> = readonly [A, A]

/** How the rules end a match. A draw has no winner. */
export type Result = { readonly winner: Seat | null }

/**
 * A turn-based game for two, as one pure value. Only the referee holds the `State`.
 * A player sends a `Move` and gets back a `View`, so whatever the view leaves out is a secret.
 */
export interface Rules<State = unknown, Move extends Json = Json, View extends Json = Json> {
  /** Letters, digits and hyphens. It is part of the server's address for this game. */
  readonly name: string
  /** Raise it when the rules change, so that old recordings and old pages are refused instead of misread. */
  readonly version: number
  /** Checks a move that has come from a player. */
  readonly moveCodec: t.Decoder<unknown, Move>
  /** Checks a view that has come from a server. */
  readonly viewCodec: t.Decoder<unknown, View>
  /** The opening position. All luck must come from the seed. */
  start(seed: number): State
  /** Who is to move. It is asked only while there is no result. */
  turn(state: State): Seat
  /** The position after a move by the player whose turn it is, or a sentence on why that move is not allowed. */
  apply(move: Move, state: State): E.Either<string, State>
  /** What the player in a seat may see. */
  view(seat: Seat, state: State): View
  /** How the match ended, once it has. */
  result(state: State): O.Option<Result>
}

/**
 * The opponent's seat.
 * @example otherSeat(0) // => 1
 */
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0)

/**
 * A pair with one seat's half replaced.
 * @example withSeat(1, 5, [3, 4]) // => [3, 5]
 */
export const withSeat = <A>(seat: Seat, value: A, [first, second]: Pair<A>): Pair<A> =>
  seat === 0 ? [value, second] : [first, value]

/** Applies a move as a referee does: only while the match is on, and only for the player whose turn it is. */
export function playMove<State, Move extends Json>(
  rules: Rules<State, Move>,
  seat: Seat,
  move: Move,
  state: State,
): E.Either<string, State> {
  if (O.isSome(rules.result(state))) return E.left('The match is over.')
  return rules.turn(state) === seat ? rules.apply(move, state) : E.left('It is not your turn.')
}
