// Between a board's cells and a picture's points.

import * as O from 'fp-ts/lib/Option.js'
import { inGrid, type Cell, type GridSize } from './cell.js'
import type { Point } from '../geometry/point.js'

/** A board centred on the origin, with the distance from one cell's centre to the next. */
export type CellLayout = GridSize & { readonly pitch: number }

/**
 * Where to draw a cell. Fractions give the points between cells, which is handy for animation.
 * @example cellCenter([0, 0], { width: 3, height: 3, pitch: 10 }) // => [-10, 10]
 */
export const cellCenter = ([column, row]: Cell, { width, height, pitch }: CellLayout): Point => [
  (column - (width - 1) / 2) * pitch,
  ((height - 1) / 2 - row) * pitch,
]

/**
 * The cell under a point, or `none` off the board.
 * @example cellUnder([12, 0], { width: 3, height: 3, pitch: 10 }) // => { _tag: 'Some', value: [2, 1] }
 */
export function cellUnder([x, y]: Point, layout: CellLayout): O.Option<Cell> {
  const { width, height, pitch } = layout
  const cell: Cell = [Math.floor(x / pitch + width / 2), Math.floor(height / 2 - y / pitch)]
  return inGrid(cell, layout) ? O.some(cell) : O.none
}

/**
 * The columns to the right and rows down that an arrow key means, or `none` for any other key.
 * @example arrowStep('ArrowUp') // => { _tag: 'Some', value: [0, -1] }
 */
export function arrowStep(key: string): O.Option<readonly [columns: number, rows: number]> {
  switch (key) {
    case 'ArrowLeft':
      return O.some([-1, 0])
    case 'ArrowRight':
      return O.some([1, 0])
    case 'ArrowUp':
      return O.some([0, -1])
    case 'ArrowDown':
      return O.some([0, 1])
    default:
      return O.none
  }
}
