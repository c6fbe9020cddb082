import { color, fitted, greyN, rectangleSolid, translate } from 'sheen'
import type { Color, Picture } from 'sheen'

/** A place on the board. [0, 0] is the bottom left cell. */
export type Cell = readonly [x: number, y: number]

/** The cells of a snake, head first. It has at least two. */
export type Snake = readonly Cell[]

export type Direction = 'up' | 'down' | 'left' | 'right'

/** How many cells there are along each side of the board. */
export const size = 8
export const cellSize = 40

export const screen = fitted('Snake', [size * cellSize, size * cellSize])
export const backdrop = greyN(0.15)

/** Moves a picture from the middle of the screen to a cell. */
export function inCell([x, y]: Cell, picture: Picture): Picture {
  const middle = (size - 1) / 2
  return translate((x - middle) * cellSize, (y - middle) * cellSize, picture)
}

/** A little smaller than a cell, so that neighbours can be told apart. */
export function square(colour: Color): Picture {
  return color(colour, rectangleSolid(cellSize - 2, cellSize - 2))
}
