import { blank, makeRng, pictures, play, sameCell, seeded } from 'sheen'
import type { GameEvent, Picture, Rng } from 'sheen'
import { placeApple } from '../given/apples.js'
import { backdrop, screen, size } from '../given/board.js'
import type { Cell, Direction, Snake } from '../given/board.js'
import { drawApple, drawSnake, gameOver, walls } from '../given/draw.js'
import { directionOf } from '../given/keys.js'

type World = {
  readonly snake: Snake
  readonly direction: Direction
  readonly apple: Cell
  readonly rng: Rng
  readonly isOver: boolean
}

function firstWorld(seed: number): World {
  return {
    snake: [
      [2, 4],
      [1, 4],
      [0, 4],
    ],
    direction: 'right',
    apple: [5, 4],
    rng: makeRng(seed),
    isOver: false,
  }
}

function render({ snake, apple, isOver }: World): Picture {
  const message = isOver ? gameOver : blank
  return pictures([walls, drawApple(apple), drawSnake(snake), message])
}

/** The world after an event, such as a key going down. */
function handle(event: GameEvent, world: World): World {
  const direction = directionOf(event)
  if (direction === undefined) return world
  const [head, neck] = world.snake
  if (sameCell(nextCell(direction, head), neck)) return world
  return { ...world, direction }
}

/** The world after one tick. */
function update(seconds: number, world: World): World {
  if (world.isOver) return world
  const head = nextCell(world.direction, world.snake[0])
  const isEating = sameCell(head, world.apple)
  // The tail moves first, so that the head may follow right behind it.
  const body = isEating ? world.snake : world.snake.slice(0, -1)
  if (hasCrashed(head, body)) return { ...world, isOver: true }
  const snake = [head, ...body]
  if (!isEating) return { ...world, snake }
  const [apple, rng] = placeApple(snake, world.rng)
  return { ...world, snake, apple, rng }
}

function hasCrashed(head: Cell, body: readonly Cell[]): boolean {
  const isOffBoard = head.some((n) => n < 0 || n >= size)
  return isOffBoard || body.some((cell) => sameCell(cell, head))
}

function nextCell(direction: Direction, [x, y]: Cell): Cell {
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

const ticksPerSecond = 4
const start = seeded(firstWorld)
play(screen, backdrop, ticksPerSecond, start, render, handle, update)
