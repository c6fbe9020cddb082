// A check holds no answers. It passes when each of its trials shows the same for a student's code as for solution.ts.

import { generated, played, show, value, type Checks } from 'sheen/checks'
import type * as Main from './solution.js'

export const checks: Checks<typeof Main> = {
  // Inputs drawn from a seed. One that fails is shrunk.
  'move goes on at the same speed': (main) =>
    generated((draw) => {
      const world = { x: draw.int(-100, 100), speed: draw.int(-200, 200) }
      const seconds = draw.pick([1, 0.5, 2])
      return value(`move(${seconds}, ${show(world)})`, () => main.move(seconds, world))
    }),

  // Inputs of your own, the simplest first.
  'bounce turns the ball at a wall': (main) =>
    [
      { x: 0, speed: 10 },
      { x: 130, speed: 10 },
      { x: -130, speed: -10 },
    ].map((world) => value(`bounce(${show(world)})`, () => main.bounce(world))),

  // The picture at each of 90 ticks.
  'the ball goes to and fro': (_, game) => played(game, [90]),
}

/** A check is worth one mark, unless it is named here. */
export const weights = { 'bounce turns the ball at a wall': 2 }
