import { green, image, label, pictures, yellow } from 'sheen'
import { color, rectangleWire, translate, white, type Picture } from 'sheen'
import appleUrl from '../assets/apple.svg'
import { cellSize, inCell, size, square } from './board.js'
import type { Cell, Snake } from './board.js'

export function drawApple(cell: Cell): Picture {
  return inCell(cell, image(appleUrl, [cellSize, cellSize]))
}

export function drawSnake(snake: Snake): Picture {
  return pictures(
    snake.map((cell, i) => inCell(cell, square(i === 0 ? yellow : green))),
  )
}

const side = size * cellSize - 1
export const walls = color(white, rectangleWire(side, side))

export const gameOver = translate(0, -100, color(white, label(36, 'Game over')))
