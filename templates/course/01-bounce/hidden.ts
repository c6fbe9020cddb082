// Students never get this file, so they cannot write their code to fit it.

import { show, value, type Checks } from 'sheen/checks'
import type * as Main from './solution.js'

export const checks: Checks<typeof Main> = {
  'a ball that only touches a wall goes on': (main) =>
    [
      { x: 100, speed: 10 },
      { x: -100, speed: -10 },
    ].map((world) => value(`bounce(${show(world)})`, () => main.bounce(world))),
}
