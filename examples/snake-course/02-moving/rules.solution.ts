import { sameCell } from 'sheen'
import type { Cell, Direction, Snake } from '../given/board.js'

/** The cell one step away, even if that is off the board. */
export function nextCell(direction: Direction, [x, y]: Cell): Cell {
  switch (direction) {
    case 'up':
      return [x, y + 1]
    case 'down':
      return [x, y - 1]
    case 'left':
      return [x - 1, y]
    case 'right':
      return [x + 1, y]
  }
}

/** The snake one step later. It is as long as before. */
export function slither(direction: Direction, snake: Snake): Snake {
  return [nextCell(direction, snake[0]), ...snake.slice(0, -1)]
}

/** Whether a step would keep the head out of the neck. */
export function canGo(direction: Direction, snake: Snake): boolean {
  return !sameCell(nextCell(direction, snake[0]), snake[1])
}
