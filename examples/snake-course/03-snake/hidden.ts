import { fuzzed, played, type Checks } from 'sheen/checks'
import { press } from 'sheen/timeline'

const arrows = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
const [up, down, left, right] = arrows.map((key) => press(key))

export const checks: Checks<unknown> = {
  // After the first apple the snake is four long, and just fits a square.
  'the head may follow right behind the tail': (_, game) =>
    played(game, [3, ...up, 1, ...left, 1, ...down, 1, ...right, 1]),

  'two quick keys cannot turn the snake back': (_, game) => played(game, [1, ...up, ...left, 2]),

  // Another seed, so that a game made to fit the public runs does not pass.
  'it follows the rules in other random games': (_, game) =>
    fuzzed(game, (draw) => [...press(draw.pick(arrows)), draw.int(0, 3)], {
      seed: 2,
    }),
}
