import { animate, green, image, pictures, yellow, type Picture } from 'sheen'
import appleUrl from '../assets/apple.svg'
import { backdrop, cellSize, inCell, screen, square } from '../given/board.js'
import type { Cell, Snake } from '../given/board.js'

export const firstSnake: Snake = [
  [3, 4],
  [2, 4],
  [1, 4],
  [1, 3],
]

export function render(snake: Snake, apple: Cell): Picture {
  return pictures([drawApple(apple), drawSnake(snake)])
}

/** The apple's image, filling its cell. */
export function drawApple(cell: Cell): Picture {
  return inCell(cell, image(appleUrl, [cellSize, cellSize]))
}

/** A square in each cell: yellow for the head, and green for the rest. */
export function drawSnake(snake: Snake): Picture {
  return pictures(
    snake.map((cell, i) => inCell(cell, square(i === 0 ? yellow : green))),
  )
}

animate(screen, backdrop, () => render(firstSnake, [6, 4]))
