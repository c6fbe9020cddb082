import { picture, show, type Checks } from 'sheen/checks'
import { cellSize, size, type Cell, type Snake } from '../given/board.js'
import type * as Main from './solution.js'

const width = size * cellSize

const apples: Cell[] = [
  [0, 0],
  [6, 4],
]

// The simplest comes first, as a student sees only the first that fails.
const snakes: Snake[] = [
  [
    [1, 0],
    [0, 0],
  ],
  [
    [3, 4],
    [2, 4],
    [1, 4],
    [1, 3],
  ],
]

export const checks: Checks<typeof Main> = {
  'the apple fills its cell': (main) =>
    apples.map((cell) => picture(`drawApple(${show(cell)})`, width, () => main.drawApple(cell))),

  'the snake is green, with a yellow head': (main) =>
    snakes.map((snake) => picture(`drawSnake(${show(snake)})`, width, () => main.drawSnake(snake))),
}
