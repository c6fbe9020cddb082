import { circleSolid, color, fitted, play, translate } from 'sheen'
import { greyN, orange, type Picture } from 'sheen'

export type World = { readonly x: number; readonly speed: number }

export const firstWorld: World = { x: 0, speed: 110 }
export const wall = 100

export function render(world: World): Picture {
  return translate(world.x, 0, color(orange, circleSolid(20)))
}

export function update(seconds: number, world: World): World {
  return bounce(move(seconds, world))
}

/** The ball some seconds later, as if there were no walls. */
export function move(seconds: number, world: World): World {
  return { ...world, x: world.x + world.speed * seconds }
}

/** Turns round a ball that has passed a wall. */
export function bounce(world: World): World {
  if (world.x > wall) return { x: wall, speed: -world.speed }
  if (world.x < -wall) return { x: -wall, speed: -world.speed }
  return world
}

const screen = fitted('Bounce', [240, 240])
play(screen, greyN(0.2), 30, firstWorld, render, (_, world) => world, update)
