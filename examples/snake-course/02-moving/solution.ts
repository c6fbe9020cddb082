import { pictures, play, type GameEvent, type Picture } from 'sheen'
import { backdrop, screen, type Direction, type Snake } from '../given/board.js'
import { drawSnake, walls } from '../given/draw.js'
import { directionOf } from '../given/keys.js'
import { canGo, slither } from './rules.solution.js'

// The checks see only what this file exports.
export * from './rules.solution.js'

export type World = { readonly snake: Snake; readonly direction: Direction }

export const firstWorld: World = {
  snake: [
    [2, 4],
    [1, 4],
    [0, 4],
  ],
  direction: 'right',
}

export function render(world: World): Picture {
  return pictures([walls, drawSnake(world.snake)])
}

export function handle(event: GameEvent, world: World): World {
  const direction = directionOf(event)
  if (direction === undefined || !canGo(direction, world.snake)) return world
  return { ...world, direction }
}

export function update(seconds: number, world: World): World {
  return { ...world, snake: slither(world.direction, world.snake) }
}

const ticksPerSecond = 2
play(screen, backdrop, ticksPerSecond, firstWorld, render, handle, update)
