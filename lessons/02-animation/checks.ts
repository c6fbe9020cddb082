import { picture, value, type Checks } from 'sheen/checks'
import type * as Main from './solution.js'

export const checks: Checks<typeof Main> = {
  'the mine turns 90 degrees a second': (main) =>
    [0, 1, 0.5, 3, 0.01, 5, 100.25].map((seconds) => value(`angleAt(${seconds})`, () => main.angleAt(seconds))),
  'the fuse burns down and stops at 0': (main) =>
    [0, 1, 2.5, 5, 6, 60, 0.01, 4.99, 5.01].map((seconds) =>
      value(`fuseLength(${seconds})`, () => main.fuseLength(seconds)),
    ),
  'the mine spins on the spot': (main) =>
    [0, 1, 2.5, 6].map((seconds) => picture(`frame(${seconds})`, 220, () => main.frame(seconds))),
}
