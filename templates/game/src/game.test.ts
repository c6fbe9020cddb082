import * as O from 'fp-ts/lib/Option.js'
import { pipe } from 'sheen'
import { fuzz, send, start, tick } from 'sheen/timeline'
import { expect, test } from 'vitest'
import game from './game.js'

const first = start(game, 7)
const threeSeconds = 3 * game.fps

/** The world after moving the basket to a place and waiting for the first fruit. */
const afterWaitingAt = (x: number) =>
  pipe(first, send({ kind: 'motion', at: [x, 0], pointer: 0 }), tick(threeSeconds)).world

test('a fruit that lands in the basket scores', () => {
  expect(afterWaitingAt(first.world.fruit[0])).toMatchObject({ score: 1, lives: 3 })
})

test('a fruit that misses costs a life', () => {
  const farSide = first.world.fruit[0] > 0 ? -240 : 240
  expect(afterWaitingAt(farSide)).toMatchObject({ score: 0, lives: 2 })
})

test('random play finds no bug', () => {
  const bug = fuzz(game, { seed: 1, runs: 5, steps: 100 })
  expect(O.toUndefined(bug)?.message).toBeUndefined()
})
