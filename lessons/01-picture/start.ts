import { circleSolid, color, display, fitted } from 'sheen'
import { pictures, rectangleSolid, todo, translate } from 'sheen'
import { black, greyN, red, white, yellow } from 'sheen'
import type { Picture } from 'sheen'

export const tile: Picture = color(yellow, rectangleSolid(80, 80))

/** A black ball with a white shine. */
export function mine(): Picture {
  return todo('mine')
}

/** Two pictures, side by side. */
export function beside(left: Picture, right: Picture): Picture {
  return todo('beside')
}

display(fitted('A picture', [240, 240]), greyN(0.6), tile)
