import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { decode, wholeNumber, type Json } from 'sheen'
import { playMove, type Pair, type Rules } from './rules.js'
import { endingCodec, pairOf, type Ending } from './wire.js'

/** A finished match as plain JSON. The seed and the moves are enough to play it again. */
export type MatchRecording<Move extends Json = Json> = {
  readonly format: 1
  readonly game: string
  readonly version: number
  readonly seed: number
  readonly players: Pair<string>
  readonly moves: readonly Move[]
  readonly ending: Ending
}

/** A match played again: the opening position, then the position after each move. */
export type ReplayedMatch<State> = {
  readonly players: Pair<string>
  readonly states: readonly State[]
  readonly ending: Ending
}

export const mostMoves = 10_000

const heading = t.type({ format: t.number, game: t.string, version: t.number })

const body = t.type({
  seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  players: pairOf(t.string),
  moves: t.UnknownArray,
  ending: endingCodec,
})

/** Plays a recording again, checking every move and the result against the rules. */
export function replayMatch<State, Move extends Json>(
  rules: Rules<State, Move>,
  json: unknown,
): E.Either<string, ReplayedMatch<State>> {
  const recording = E.flatMap(checkHeading(rules, json), () => decode(body, 'The recording', json))
  if (E.isLeft(recording)) return recording
  const { seed, players, moves, ending } = recording.right
  if (moves.length > mostMoves) return E.left(`The recording has more than ${mostMoves} moves, which no match can.`)

  let state = rules.start(seed)
  const states = [state]
  for (const data of moves) {
    const subject = `Move ${states.length} of the recording`
    const move = decode(rules.moveCodec, subject, data)
    if (E.isLeft(move)) return move
    const next = O.isSome(rules.result(state))
      ? E.left('The match is over.')
      : playMove(rules, rules.turn(state), move.right, state)
    if (E.isLeft(next)) return E.left(`${subject} breaks the rules: ${next.left}`)
    state = next.right
    states.push(state)
  }
  const result = O.toUndefined(rules.result(state))
  const agrees = ending.by === 'play' ? result?.winner === ending.winner : result === undefined
  return agrees ? E.right({ players, states, ending }) : E.left('The moves of the recording do not lead to its result.')
}

const checkHeading = (rules: Rules, json: unknown): E.Either<string, unknown> =>
  E.flatMap(decode(heading, 'The recording', json), ({ format, game, version }) => {
    if (format !== 1) return E.left(`The recording has format ${format}, but this Sheen reads format 1; upgrade it.`)
    if (game !== rules.name) return E.left(`The recording is not of ${rules.name}; replay it under its own rules.`)
    return version === rules.version
      ? E.right(json)
      : E.left(`The recording needs version ${version} of the rules, but these are version ${rules.version}.`)
  })
