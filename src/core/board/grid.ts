import * as O from 'fp-ts/lib/Option.js'
import { inGrid, type Cell, type GridSize } from './cell.js'

/**
 * A board with a value in every cell. Changing a cell gives a new grid and leaves the old one as it was,
 * in about the same time whatever its size, because the two share nearly all their storage.
 */
export type Grid<A> = GridSize & {
  readonly kind: 'grid'
  /** The values in reading order, cut into pages and the pages bound into books. Read them with `getCell`. */
  readonly books: readonly (readonly (readonly A[])[])[]
}

/** A grid that is being changed inside `editGrid`. */
export type GridEditor<A> = { get(cell: Cell): A; set(cell: Cell, value: A): void }

// A change copies one page, one book and the list of books: about 250 slots for a million cells.
const pageSize = 64
const pagesPerBook = 128

const bookOf = (index: number): number => Math.floor(index / (pageSize * pagesPerBook))
const pageOf = (index: number): number => Math.floor(index / pageSize) % pagesPerBook
const valueAt = <A>(index: number, books: Grid<A>['books']): A =>
  books[bookOf(index)]![pageOf(index)]![index % pageSize]!

function indexOf(cell: Cell, size: GridSize): number {
  // The same test as `inGrid`, in a form that stays fast over the millions of calls of a large flood fill.
  const column = cell[0] >>> 0
  const row = cell[1] >>> 0
  if (column === cell[0] && row === cell[1] && column < size.width && row < size.height)
    return row * size.width + column
  throw new Error(
    `The cell [${cell.join(', ')}] is not on this ${size.width} by ${size.height} grid; ask inGrid first.`,
  )
}

/** The largest number of cells in a grid. */
const maxCells = 25_000_000

/**
 * A grid whose values come from a function of the cell.
 * @example gridRows(makeGrid(3, 2, ([column, row]) => column + row)) // => [[0, 1, 2], [1, 2, 3]]
 */
export function makeGrid<A>(width: number, height: number, valueFor: (cell: Cell) => A): Grid<A> {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0) || width * height > maxCells) {
    throw new Error(`A grid cannot be ${width} by ${height}; give it whole numbers and at most ${maxCells} cells.`)
  }
  const books: A[][][] = []
  for (let first = 0; first < width * height; first += pageSize) {
    const page: A[] = []
    const end = Math.min(first + pageSize, width * height)
    for (let index = first; index < end; index++) page.push(valueFor([index % width, Math.floor(index / width)]))
    const book = (books[bookOf(first)] ??= [])
    book.push(page)
  }
  return { kind: 'grid', width, height, books }
}

/**
 * A grid from its rows, top row first. They must all be the same length.
 * @example getCell([1, 0], gridFromRows([['a', 'b'], ['c', 'd']])) // => 'b'
 */
export function gridFromRows<A>(rows: readonly (readonly A[])[]): Grid<A> {
  const width = rows[0]?.length ?? 0
  const odd = rows.findIndex((row) => row.length !== width)
  if (odd >= 0)
    throw new Error(`Row ${odd} has ${rows[odd]!.length} cells but row 0 has ${width}; make them the same length.`)
  return makeGrid(width, rows.length, ([column, row]) => rows[row]![column]!)
}

/** A grid's values as rows, top row first. */
export function gridRows<A>({ width, height, books }: Grid<A>): readonly (readonly A[])[] {
  const rows: A[][] = []
  for (let row = 0; row < height; row++) {
    const values: A[] = []
    for (let column = 0; column < width; column++) values.push(valueAt(row * width + column, books))
    rows.push(values)
  }
  return rows
}

/** The value in a cell, which must be on the grid. */
export const getCell = <A>(cell: Cell, grid: Grid<A>): A => valueAt(indexOf(cell, grid), grid.books)

/**
 * The value in a cell, or `none` if the cell is off the grid.
 * @example lookupCell([5, 5], makeGrid(2, 2, () => 0))._tag // => 'None'
 */
export const lookupCell = <A>(cell: Cell, grid: Grid<A>): O.Option<A> =>
  inGrid(cell, grid) ? O.some(getCell(cell, grid)) : O.none

/**
 * The grid with one cell changed. If the cell already holds the value, it is the same grid.
 * @example gridRows(setCell([0, 1], 'x', makeGrid(2, 2, () => '.'))) // => [['.', '.'], ['x', '.']]
 */
export const setCell = <A>(cell: Cell, value: A, grid: Grid<A>): Grid<A> =>
  editGrid((editor) => editor.set(cell, value), grid)

/**
 * The grid after many changes at once, as in a flood fill. Inside `edit`, `get` sees what `set` has done so far.
 * The old grid is left as it was.
 * @example gridRows(editGrid((row) => row.set([1, 0], row.get([0, 0])), gridFromRows([[7, 0]]))) // => [[7, 7]]
 */
export function editGrid<A>(edit: (editor: GridEditor<A>) => void, grid: Grid<A>): Grid<A> {
  const books = [...grid.books] as A[][][]
  edit({
    get: (cell) => valueAt(indexOf(cell, grid), books),
    set(cell, value) {
      const index = indexOf(cell, grid)
      if (Object.is(valueAt(index, books), value)) return
      // Whatever is still shared with the old grid is copied before its first change.
      const book = bookOf(index)
      const page = pageOf(index)
      if (books[book] === grid.books[book]) books[book] = [...books[book]!]
      const pages = books[book]!
      if (pages[page] === grid.books[book]![page]) pages[page] = [...pages[page]!]
      pages[page]![index % pageSize] = value
    },
  })
  return books.every((book, index) => book === grid.books[index]) ? grid : { ...grid, books }
}

/**
 * A grid of the same size with every value changed by a function.
 * @example gridRows(mapGrid((value) => value * 2, gridFromRows([[1, 2]]))) // => [[2, 4]]
 */
export const mapGrid = <A, B>(change: (value: A, cell: Cell) => B, grid: Grid<A>): Grid<B> =>
  makeGrid(grid.width, grid.height, (cell) => change(getCell(cell, grid), cell))
