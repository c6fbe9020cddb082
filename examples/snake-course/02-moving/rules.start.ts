import { sameCell, todo } from 'sheen'
import type { Cell, Direction, Snake } from '../given/board.js'

/** The cell one step away, even if that is off the board. */
export function nextCell(direction: Direction, [x, y]: Cell): Cell {
  return todo('nextCell')
}

/** The snake one step later. It is as long as before. */
export function slither(direction: Direction, snake: Snake): Snake {
  return todo('slither')
}

/** Whether a step would keep the head out of the neck. */
export function canGo(direction: Direction, snake: Snake): boolean {
  return todo('canGo')
}
