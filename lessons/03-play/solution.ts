import { circleSolid, color, fitted, pictures, shortcutOf } from 'sheen'
import { play, rectangleSolid, translate } from 'sheen'
import { black, greyN, red, white } from 'sheen'
import type { GameEvent, Picture, Point } from 'sheen'

export type World = {
  /** Where the mine is. */
  readonly at: Point
  /** How many seconds are left. */
  readonly fuse: number
}

export const firstWorld: World = { at: [0, 0], fuse: 5 }

export function render(world: World): Picture {
  const [x, y] = world.at
  const ball = color(world.fuse > 0 ? black : red, circleSolid(30))
  const shine = translate(-10, 10, color(white, circleSolid(8)))
  const mine = pictures([ball, shine])
  const fuse = color(red, rectangleSolid(40 * world.fuse, 10))
  return pictures([translate(x, y, mine), translate(0, -100, fuse)])
}

/** The world after an event. A click moves the mine. */
export function handle(event: GameEvent, world: World): World {
  if (event.kind === 'button' && event.state === 'down')
    return { ...world, at: event.at }
  if (
    event.kind === 'key' &&
    event.state === 'down' &&
    shortcutOf(event) === 'r'
  )
    return { ...world, fuse: 5 }
  return world
}

/** The world some seconds later. */
export function update(seconds: number, world: World): World {
  return { ...world, fuse: Math.max(0, world.fuse - seconds) }
}

// 30 is how many times a second update is called.
play(
  fitted('A game', [240, 240]),
  greyN(0.6),
  30,
  firstWorld,
  render,
  handle,
  update,
)
