import * as O from 'fp-ts/lib/Option.js'
import { pipe } from 'sheen'
import { fuzz, press, send, start, tick } from 'sheen/timeline'
import { expect, test } from 'vitest'
import game from './game.js'

// The game is wrapped in its screens, so its own world is `world.play`.
const playing = pipe(start(game, 1), send(press('Enter')), tick(10))
const [holdRight] = press('ArrowRight')
const [holdJump] = press('Space')

test('running into a coin scores', () => {
  const { play } = pipe(playing, send(holdRight), tick(game.fps)).world
  expect(play.coins.length).toBeLessThan(playing.world.play.coins.length)
  expect(play.score).toBeGreaterThan(0)
})

test('holding the key jumps higher than tapping it', () => {
  const held = pipe(playing, send(holdJump), tick(15)).world.play
  const tapped = pipe(playing, send(press('Space')), tick(15)).world.play
  expect(held.fox.at[1]).toBeGreaterThan(tapped.fox.at[1])
})

test('random play finds no bug', () => {
  const bug = fuzz(game, { seed: 1, runs: 2, steps: 60 })
  expect(O.toUndefined(bug)?.message).toBeUndefined()
}, 60_000)
