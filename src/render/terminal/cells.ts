// A picture as a grid of terminal cells. A cell is two square pixels, one above the other, or one character of text.

import type { Color } from '../../core/picture/color.js'
import { white } from '../../core/picture/named-colors.js'
import type { Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import { cssColor } from '../css.js'
import { createPruner } from '../fast/in-view.js'
import type { Host } from '../host.js'
import { paintShape } from '../paint-shape.js'
import { groupOpener, wipe } from '../paint.js'
import { rootPen } from '../pen.js'
import { closeSeams } from '../seams/close-seams.js'
import { shapesOf } from '../walk.js'
import { letteringOf, type ScreenGrid, type Letter } from './lettering.js'
import { blend, contrastOf, type Rgb } from './rgb.js'

export type { ScreenGrid }

export type ScreenCell =
  | { readonly kind: 'pixels'; readonly upper: Rgb; readonly lower: Rgb }
  | { readonly kind: 'letter'; readonly text: string; readonly ink: Rgb; readonly paper: Rgb; readonly bold: boolean }

/** The grid of this many cells that shows all of a field, as large as it will go. */
export const fitGrid = (field: Point, columns: number, rows: number): ScreenGrid => ({
  columns,
  rows,
  field,
  pixelsPerUnit: Math.min(columns / field[0], (2 * rows) / field[1]),
})

/** The point of the picture in the middle of a cell. */
export const pointAtCell = (column: number, row: number, { columns, rows, pixelsPerUnit }: ScreenGrid): Point => [
  (column + 0.5 - columns / 2) / pixelsPerUnit,
  (rows - 2 * row - 1) / pixelsPerUnit,
]

const prune = createPruner(() => {})

/** The cells that show a picture, by row. Its text becomes real characters, since a few pixels could not be read. */
export function cellsOf(
  picture: Picture,
  background: Color,
  grid: ScreenGrid,
  host: Host,
): readonly (readonly ScreenCell[])[] {
  const inView = prune(picture, grid.field)
  const pixels = paintWithoutText(inView, background, grid, host)
  const letters = letteringOf(inView, grid)
  const pixel = (column: number, y: number): Rgb => {
    const start = 4 * (y * grid.columns + column)
    return [pixels[start]!, pixels[start + 1]!, pixels[start + 2]!]
  }
  return letters.map((line, row) =>
    line.map((letter, column): ScreenCell => {
      const upper = pixel(column, 2 * row)
      const lower = pixel(column, 2 * row + 1)
      return letter ? letterCell(letter, letter.isHigh ? upper : lower) : { kind: 'pixels', upper, lower }
    }),
  )
}

/** Ink with less contrast than this has got lost. */
const minContrast = 2.5

function letterCell({ text, bold, ink, strength }: Letter, paper: Rgb): ScreenCell {
  // Shrinking a picture muddies what lies behind its text, so ink that has got lost is pushed away from the paper.
  const extreme: Rgb = contrastOf([0, 0, 0], paper) > contrastOf([255, 255, 255], paper) ? [0, 0, 0] : [255, 255, 255]
  const clear = contrastOf(ink, paper) < minContrast ? blend(ink, extreme, 0.7) : ink
  return { kind: 'letter', text, bold, ink: blend(paper, clear, strength), paper }
}

function paintWithoutText(picture: Picture, background: Color, grid: ScreenGrid, host: Host): Uint8ClampedArray {
  const { columns: width, rows, pixelsPerUnit, field } = grid
  const height = 2 * rows
  // Bitmaps are drawn unsmoothed, so a sprite would flicker unless it were painted large and then averaged.
  const zoom = width * height > 20_000 ? 2 : 3
  const context = wipe(host.createContext(zoom * width, zoom * height))
  for (const layer of [white, background]) {
    context.fillStyle = cssColor(layer)
    context.fillRect(0, 0, zoom * width, zoom * height)
  }
  const enter = groupOpener(context, host)
  const root = rootPen(zoom * pixelsPerUnit, -zoom * pixelsPerUnit, (zoom * width) / 2, (zoom * height) / 2)
  const shapes = shapesOf(picture, root).filter(({ shape }) => shape.kind !== 'text')
  closeSeams(shapes)
  for (const { shape, pen } of shapes) paintShape(enter(pen.group), shape, pen, zoom * 0.7, host)
  enter(undefined)
  const pixels = averaged(context.getImageData(0, 0, zoom * width, zoom * height).data, zoom, width, height)
  const margin = (room: number, side: number): number =>
    Math.max(0, Math.ceil((room - side * pixelsPerUnit) / 2 - 0.01))
  return withPlainMargins(pixels, width, margin(width, field[0]), margin(height, field[1]))
}

/** Shrinks pixels to a width and height, by averaging each square of `zoom` by `zoom`. */
function averaged(large: Uint8ClampedArray, zoom: number, width: number, height: number): Uint8ClampedArray {
  const sums = new Uint16Array(4 * width * height)
  for (let y = 0; y < zoom * height; y++) {
    for (let x = 0; x < zoom * width; x++) {
      const from = 4 * (y * zoom * width + x)
      const to = 4 * (Math.floor(y / zoom) * width + Math.floor(x / zoom))
      for (let part = 0; part < 3; part++) sums[to + part]! += large[from + part]!
    }
  }
  return new Uint8ClampedArray(sums.map((sum) => Math.round(sum / (zoom * zoom))))
}

/** Hides what lies beyond the field. The margins take the colour of its corner, so a game's own backdrop fills them. */
function withPlainMargins(data: Uint8ClampedArray, width: number, left: number, top: number): Uint8ClampedArray {
  const pixels = new Uint32Array(data.buffer, data.byteOffset, data.length / 4)
  const height = pixels.length / width
  if (2 * left >= width || 2 * top >= height) return data
  const corner = pixels[top * width + left]!
  for (let y = 0; y < height; y++) {
    const side = y < top || y >= height - top ? width : left
    pixels.fill(corner, y * width, y * width + side).fill(corner, (y + 1) * width - side, (y + 1) * width)
  }
  return data
}
