import { show, value, type Checks } from 'sheen/checks'
import type { Direction, Snake } from '../given/board.js'
import type * as Main from './solution.js'

const directions: Direction[] = ['right', 'up', 'left', 'down']

// The public snakes are all straight, and all face right.
const bentSnakes: Snake[] = [
  [
    [0, 0],
    [0, 1],
    [1, 1],
  ],
  [
    [3, 3],
    [4, 3],
    [4, 4],
    [3, 4],
    [2, 4],
  ],
  [
    [7, 7],
    [7, 6],
    [6, 6],
  ],
]

export const checks: Checks<typeof Main> = {
  'a bent snake follows its head': (main) =>
    bentSnakes.map((snake) => value(`slither('left', ${show(snake)})`, () => main.slither('left', [...snake]))),

  'canGo minds the neck, and not the walls or the body': (main) =>
    bentSnakes.flatMap((snake) =>
      directions.map((way) => value(`canGo('${way}', ${show(snake)})`, () => main.canGo(way, snake))),
    ),
}
