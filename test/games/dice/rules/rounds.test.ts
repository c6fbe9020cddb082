import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { range } from 'sheen'
import { diceRules, type DiceState, type Round } from 'sheen/dice'
import { otherSeat, playMove } from 'sheen/match'
import { expect, test } from 'vitest'

function playOut(seed: number): { rounds: Round[]; end: DiceState } {
  const rounds: Round[] = []
  let state = diceRules.start(seed)
  while (O.isNone(diceRules.result(state))) {
    const next = playMove(diceRules, diceRules.turn(state), 'throw', state)
    if (E.isLeft(next)) throw new Error(next.left)
    state = next.right
    if (state.view.thrown === null) rounds.push(state.view.lastRound!)
  }
  return { rounds, end: state }
}

const matches = range(1000).map(playOut)

test('the winner is the player who had the higher die five times', () => {
  for (const { rounds, end } of matches) {
    const won = [0, 1].map((seat) => rounds.filter(({ dice }) => dice[seat]! > dice[1 - seat]!).length)
    expect(end.view.points).toEqual(won)
    expect(diceRules.result(end)).toEqual(O.some({ winner: won.indexOf(5) }))
  }
})

test('the coin and the dice are fair', () => {
  const rounds = matches.flatMap((match) => match.rounds)
  const faces = rounds.flatMap(({ dice }) => dice)
  expect(rounds.filter(({ first }) => first === 0).length / rounds.length).toBeCloseTo(0.5, 1)
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(faces.filter((one) => one === face).length / faces.length - 1 / 6)).toBeLessThan(0.01)
  }
})

test('all 53 bits of the seed matter, so trying every 32-bit seed foresees nothing', () => {
  const seeds = [7, ...range(21).map((bit) => 7 + 2 ** (32 + bit))]
  expect(new Set(seeds.map((seed) => JSON.stringify(playOut(seed).rounds))).size).toBe(seeds.length)
})

test('nobody throws out of turn or after the end', () => {
  const start = diceRules.start(1)
  expect(playMove(diceRules, otherSeat(diceRules.turn(start)), 'throw', start)).toEqual(E.left('It is not your turn.'))
  expect(playMove(diceRules, 0, 'throw', matches[0]!.end)).toEqual(E.left('The match is over.'))
})
