import { animate, green, image, pictures, todo, yellow } from 'sheen'
import type { Picture } from 'sheen'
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
  return todo('drawApple')
}

/** A square in each cell: yellow for the head, and green for the rest. */
export function drawSnake(snake: Snake): Picture {
  return todo('drawSnake')
}

animate(screen, backdrop, () => render(firstSnake, [6, 4]))
