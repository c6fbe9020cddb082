/** A place on a board, counted from 0 at the top left. */
export type Cell = readonly [column: number, row: number]

/** Anything with a number of columns and rows, such as a `Grid`. */
export type GridSize = { readonly width: number; readonly height: number }

/**
 * Whether a cell is on a board of this size.
 * @example inGrid([3, 0], { width: 3, height: 5 }) // => false
 */
export const inGrid = ([column, row]: Cell, { width, height }: GridSize): boolean =>
  column >= 0 && column < width && row >= 0 && row < height && Number.isInteger(column) && Number.isInteger(row)

/**
 * Whether two cells are the same place. (`===` would ask whether they are the same array.)
 * @example sameCell([1, 2], [1, 2]) // => true
 */
export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1]

/**
 * Every cell of a board, in reading order.
 * @example allCells({ width: 2, height: 2 }) // => [[0, 0], [1, 0], [0, 1], [1, 1]]
 */
export function allCells({ width, height }: GridSize): readonly Cell[] {
  const cells: Cell[] = []
  for (let row = 0; row < height; row++) for (let column = 0; column < width; column++) cells.push([column, row])
  return cells
}

/**
 * The cells that touch this one by a side or a corner, in reading order. They never wrap round an edge.
 * @example neighbours([0, 0], { width: 3, height: 3 }) // => [[1, 0], [0, 1], [1, 1]]
 */
export function neighbours([column, row]: Cell, { width, height }: GridSize): readonly Cell[] {
  const around: Cell[] = []
  for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
      if (x !== column || y !== row) around.push([x, y])
    }
  }
  return around
}

/**
 * The cells that share a side with this one, in reading order.
 * @example sideNeighbours([0, 0], { width: 3, height: 3 }) // => [[1, 0], [0, 1]]
 */
export const sideNeighbours = (cell: Cell, size: GridSize): readonly Cell[] =>
  neighbours(cell, size).filter(([column, row]) => column === cell[0] || row === cell[1])
