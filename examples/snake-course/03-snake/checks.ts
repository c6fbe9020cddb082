import { fuzzed, played, type Checks } from 'sheen/checks'
import { press } from 'sheen/timeline'
import apples from './apples.json'

const arrows = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
const [up, down, left] = arrows.map((key) => press(key))

// A number among the inputs is that many ticks.
export const checks: Checks<unknown> = {
  'the snake moves in time, and turns any way but back': (_, game) =>
    played(game, [1, ...left, 1, ...up, 1, ...left, 1, ...down, 1]),

  'a wall ends the game': (_, game) => played(game, [...up, 5, ...left, 2]),

  // Random keys seldom grow a snake long enough to bite, so this is recorded.
  'the snake eats, grows and can bite itself': (_, game) => played(game, apples),

  'it follows the rules in random games': (_, game) =>
    fuzzed(game, (draw) => [...press(draw.pick(arrows)), draw.int(1, 3)]),
}

export const weights = {
  'the snake eats, grows and can bite itself': 2,
  'it follows the rules in random games': 3,
}
