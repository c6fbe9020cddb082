// Jiří Václavík's dice game: a coin picks who throws first, the higher die earns a point, and five points win.

import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { makeRng, pick, randomInt, wholeNumber, type Rng } from 'sheen'
import { otherSeat, pairOf, seatCodec, withSeat, type Pair, type Rules, type Seat } from 'sheen/match'

export const pointsToWin = 5

/** A finished round. The dice are listed by seat, like the points, so they follow the player whoever threw first. */
export type Round = { readonly first: Seat; readonly dice: Pair<number> }

/** What both players can see: everything but the dice to come. */
export type DiceView = {
  readonly points: Pair<number>
  /** Who throws first in this round. */
  readonly first: Seat
  /** That player's die, once it is thrown. */
  readonly thrown: number | null
  readonly lastRound: Round | null
}

/** A match of dice, as the rules hold it. */
export type DiceState = { readonly view: DiceView; readonly rng: Rng }

const die = wholeNumber(1, 6)
const tossCoin = (rng: Rng): [Seat, Rng] => pick<Seat>([0, 1], rng)

/** The rules of dice, for a match server or a client. */
export const diceRules: Rules<DiceState, 'throw', DiceView> = {
  name: 'dice',
  version: 1,
  moveCodec: t.literal('throw'),
  viewCodec: t.strict({
    points: pairOf(wholeNumber(0, pointsToWin)),
    first: seatCodec,
    thrown: t.union([die, t.null]),
    lastRound: t.union([t.strict({ first: seatCodec, dice: pairOf(die) }), t.null]),
  }),
  start(seed) {
    const [first, rng] = tossCoin(makeRng(seed))
    return { view: { points: [0, 0], first, thrown: null, lastRound: null }, rng }
  },
  turn: ({ view }) => (view.thrown === null ? view.first : otherSeat(view.first)),
  apply: (_throw, state) => E.right(throwDie(state)),
  view: (_seat, state) => state.view,
  result({ view: { points } }) {
    if (Math.max(...points) < pointsToWin) return O.none
    return O.some({ winner: points[0] > points[1] ? 0 : 1 })
  },
}

/** Who earned a round's point. Nobody does in a tie. */
export function roundWinner({ dice }: Round): Seat | null {
  if (dice[0] === dice[1]) return null
  return dice[0] > dice[1] ? 0 : 1
}

function throwDie({ view, rng }: DiceState): DiceState {
  const [face, afterThrow] = randomInt(1, 6, rng)
  if (view.thrown === null) return { view: { ...view, thrown: face }, rng: afterThrow }

  const lastRound: Round = { first: view.first, dice: withSeat(view.first, view.thrown, [face, face]) }
  const winner = roundWinner(lastRound)
  const points = winner === null ? view.points : withSeat(winner, view.points[winner] + 1, view.points)
  const [first, afterToss] = tossCoin(afterThrow)
  return { view: { points, first, thrown: null, lastRound }, rng: afterToss }
}
