import { blank, makeRng, pictures, play, sameCell, seeded, todo } from 'sheen'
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
  return todo('handle')
}

/** The world after one tick. */
function update(seconds: number, world: World): World {
  return todo('update')
}

const ticksPerSecond = 4
const start = seeded(firstWorld)
play(screen, backdrop, ticksPerSecond, start, render, handle, update)
