import { animate, circleSolid, color, fitted } from 'sheen'
import { pictures, rectangleSolid, rotate, translate } from 'sheen'
import { black, greyN, red, white } from 'sheen'
import type { Picture } from 'sheen'

export function mine(): Picture {
  return pictures([
    color(black, circleSolid(30)),
    translate(-10, 10, color(white, circleSolid(8))),
  ])
}

/** The whole picture, some seconds after the start. */
export function frame(seconds: number): Picture {
  const spinning = translate(0, 30, rotate(angleAt(seconds), mine()))
  const fuse = color(red, rectangleSolid(fuseLength(seconds), 10))
  return pictures([spinning, translate(0, -60, fuse)])
}

/** How far the mine has turned, in degrees. */
export function angleAt(seconds: number): number {
  return 90 * seconds
}

/** How much of the fuse is left. */
export function fuseLength(seconds: number): number {
  return Math.max(0, 200 - 40 * seconds)
}

animate(fitted('An animation', [240, 240]), greyN(0.6), frame)
