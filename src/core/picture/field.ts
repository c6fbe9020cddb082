import type { Color } from './color.js'
import { makeGrid, type Grid } from '../board/grid.js'
import type { Picture } from './picture.js'
import type { Point } from '../geometry/point.js'
import { scale } from './wrappers.js'

/** Where a cell's centre lies from -1 to 1, among `count` cells. */
const centreOf = (index: number, count: number): number => (2 * index + 1) / count - 1

function writePixel(rgba: Uint8ClampedArray, at: number, paint: Color): void {
  rgba[at] = paint.r * 255
  rgba[at + 1] = paint.g * 255
  rgba[at + 2] = paint.b * 255
  rgba[at + 3] = paint.a * 255
}

/** Just `[x, y]`. V8 can do without making an array that begins with mixed contents, but not one of plain numbers. */
function fleetingPoint(x: number, y: number): Point {
  const point: [number, number | null] = [x, null]
  point[1] = y
  return point as Point
}

/** On its own, this loop is small enough for the engine to merge `colorAt` into it, and then it allocates nothing. */
function writeRow(
  rgba: Uint8ClampedArray,
  start: number,
  xs: Float64Array,
  y: number,
  colorAt: (point: Point) => Color,
): void {
  for (let column = 0; column < xs.length; column++)
    writePixel(rgba, start + column * 4, colorAt(fleetingPoint(xs[column]!, y)))
}

const blocks = ([pixelWidth, pixelHeight]: Point, width: number, height: number, rgba: Uint8ClampedArray): Picture =>
  scale(pixelWidth, pixelHeight, { kind: 'bitmap', bitmap: { width, height, rgba } })

/**
 * A picture that covers `width` by `height` with blocks of `pixelWidth` by `pixelHeight`. Each block's colour comes
 * from its centre, as a point that runs from -1 to 1 on each axis, with y up.
 * @example makePicture(100, 100, 10, 10, ([x, y]) => rgb(x * x, y * y, 0.5))
 */
export function makePicture(
  width: number,
  height: number,
  pixelWidth: number,
  pixelHeight: number,
  colorAt: (point: Point) => Color,
): Picture {
  const columns = Math.ceil(width / pixelWidth)
  const rows = Math.ceil(height / pixelHeight)
  const maxBlocks = 25_000_000
  if (!(pixelWidth > 0 && pixelHeight > 0 && columns >= 0 && rows >= 0 && columns * rows <= maxBlocks)) {
    throw new Error(
      `A ${width} by ${height} field cannot have blocks of ${pixelWidth} by ${pixelHeight}; give sizes above 0 that make at most ${maxBlocks} blocks.`,
    )
  }
  const rgba = new Uint8ClampedArray(columns * rows * 4)
  const xs = new Float64Array(columns).map((_, column) => centreOf(column, columns))
  for (let row = 0; row < rows; row++) writeRow(rgba, row * columns * 4, xs, 0 - centreOf(row, rows), colorAt)
  return blocks([pixelWidth, pixelHeight], columns, rows, rgba)
}

/**
 * A grid of colours, top row first. Each comes from the cell's centre, as a point from -1 to 1 with y up.
 * @example gridRows(makeFrame(1, 2, ([, y]) => (y > 0 ? red : blue))) // => [[red], [blue]]
 */
export const makeFrame = (columns: number, rows: number, colorAt: (point: Point) => Color): Grid<Color> =>
  makeGrid(columns, rows, ([column, row]) => colorAt([centreOf(column, columns), 0 - centreOf(row, rows)]))

/**
 * A centred picture of a grid of colours, each cell a block of this size.
 * @example pictureOfArray([40, 40], gridFromRows([[red, yellow], [azure, black]]))
 */
export function pictureOfArray(pixelSize: Point, { width, height, books }: Grid<Color>): Picture {
  const rgba = new Uint8ClampedArray(width * height * 4)
  let index = 0
  for (const book of books) for (const page of book) for (const paint of page) writePixel(rgba, 4 * index++, paint)
  return blocks(pixelSize, width, height, rgba)
}
