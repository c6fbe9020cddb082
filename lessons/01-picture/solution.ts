import { circleSolid, color, display, fitted } from 'sheen'
import { pictures, rectangleSolid, translate } from 'sheen'
import { black, greyN, red, white, yellow } from 'sheen'
import type { Picture } from 'sheen'

export const tile: Picture = color(red, rectangleSolid(80, 80))

/** A black ball with a white shine. */
export function mine(): Picture {
  return pictures([
    color(black, circleSolid(30)),
    translate(-10, 10, color(white, circleSolid(8))),
  ])
}

/** Two pictures, side by side. */
export function beside(left: Picture, right: Picture): Picture {
  return pictures([translate(-50, 0, left), translate(50, 0, right)])
}

display(fitted('A picture', [240, 240]), greyN(0.6), beside(tile, mine()))
