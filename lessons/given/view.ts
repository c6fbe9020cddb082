// Between the board and the screen. From lesson 6.

import * as O from 'fp-ts/lib/Option.js'
import { applyViewPortToPicture, fitted, invertViewPort } from 'sheen'
import type { Picture, Point, ViewPort } from 'sheen'
import { size, type Cell } from './board.js'
import { drawField, tileSize } from './tiles.js'
import type { World } from './world.js'

export const screen = fitted('Minesweeper', [440, 440])

const shift = (-(size - 1) * tileSize) / 2
export const viewPort: ViewPort = {
  translate: [shift, shift],
  rotate: 0,
  scale: 1,
}

export const render = (world: World): Picture =>
  applyViewPortToPicture(viewPort, drawField(world.field))

export const onBoard = ([x, y]: Cell): boolean =>
  x >= 0 && x < size && y >= 0 && y < size

/** The cell under a point of the screen, if there is one. */
export function cellAt(point: Point): O.Option<Cell> {
  const [x, y] = invertViewPort(viewPort, point)
  const cell: Cell = [Math.round(x / tileSize), Math.round(y / tileSize)]
  return onBoard(cell) ? O.some(cell) : O.none
}
