import { generated, show, value, type Checks } from 'sheen/checks'
import type { Cell, Direction, Snake } from '../given/board.js'
import type * as Main from './solution.js'

const directions: Direction[] = ['right', 'up', 'left', 'down']

/** A snake that lies along a row, with its head on the right. */
function straightSnake(length: number, y: number): Snake {
  return Array.from({ length }, (_, i): Cell => [length - 1 - i, y])
}

export const checks: Checks<typeof Main> = {
  'nextCell takes one step': (main) =>
    generated((draw) => {
      const way = draw.pick(directions)
      const cell: Cell = [draw.int(0, 7), draw.int(0, 7)]
      const input = `nextCell('${way}', ${show(cell)})`
      return value(input, () => main.nextCell(way, cell))
    }),

  // A failure shrinks, so the student sees the shortest snake that shows it.
  'slither moves the snake, and leaves the old one alone': (main) =>
    generated((draw) => {
      const way = draw.pick<Direction>(['right', 'up', 'down'])
      const snake = straightSnake(draw.int(2, 7), draw.int(0, 7))
      return value(`slither('${way}', ${show(snake)})`, () => {
        const old = snake.map(([x, y]): Cell => [x, y])
        return { result: main.slither(way, old), oldSnake: old }
      })
    }),

  'canGo refuses only the way back': (main) =>
    directions.map((way) => {
      const snake = straightSnake(3, 4)
      const input = `canGo('${way}', ${show(snake)})`
      return value(input, () => main.canGo(way, snake))
    }),
}

export const weights = {
  'slither moves the snake, and leaves the old one alone': 2,
}
