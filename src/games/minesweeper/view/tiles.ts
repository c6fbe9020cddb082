// The board is drawn in square tiles, and only those in view. A tile is first written as text, one character for each
// cell, and its picture is remembered by that text: so a move redraws only the tiles that it changed.

import {
  bitmap,
  bitmapOfPixels,
  color,
  getCell,
  label,
  lazy,
  pictures,
  range,
  rectangleSolid,
  roundedRectangleSolid,
  translate,
  type Cell,
  type Color,
  type Picture,
} from 'sheen'
import { hasMine, status, type Board } from '../rules/board.js'
import { symbolOf } from '../rules/text.js'
import type { Area } from './camera.js'
import { crossIcon, flagIcon, mineIcon } from './icons.js'
import type { Palette } from './palette.js'

/** Raised keys look best but cost more to draw, so they are kept for boards up to this many cells. */
const maxRaisedCells = 1200

/** `size` is the pixels to a cell, or `far` for a view in which each cell is just a dot of colour. */
export const far = 0

export const tileSide = (size: number): number => (size === far ? 64 : 8)

/** The tiles of an area, which is spread out because `lazy` compares a list by identity and numbers by value. */
export const drawTiles = lazy(
  (board: Board, palette: Palette, size: number, ...[left, top, right, bottom]: Area): Picture => {
    const side = tileSide(size)
    const starts = (from: number, to: number): number[] =>
      range(Math.ceil((to - from) / side)).map((tile) => from + tile * side)
    return pictures(
      starts(top, bottom).flatMap((row) =>
        starts(left, right).map((column) => tileAt(board, palette, size, column, row)),
      ),
    )
  },
)

const tileAt = lazy((board: Board, palette: Palette, size: number, left: number, top: number): Picture => {
  const side = tileSide(size)
  const columns = range(Math.min(side, board.width - left))
  const rows = range(Math.min(side, board.height - top)).map((row) =>
    columns.map((column) => lookOf([left + column, top + row], board)).join(''),
  )
  return placedTile(palette, size, board.width * board.height <= maxRaisedCells, left, top, rows.join('\n'))
})

/** As `showBoard`, and once the game is over also `M` for a mine that was missed and `X` for a wrong flag. */
function lookOf(cell: Cell, board: Board): string {
  const square = getCell(cell, board.squares)
  const standing = status(board)
  if (standing === 'playing' || typeof square === 'number') return symbolOf(square)
  if (standing === 'won') return 'F'
  const isMine = hasMine(cell, board)
  return square === 'closed' && isMine ? 'M' : square === 'flag' && !isMine ? 'X' : symbolOf(square)
}

const placedTile = lazy(
  (palette: Palette, size: number, raised: boolean, left: number, top: number, text: string): Picture => {
    const rows = text.split('\n')
    return translate(left, -top, size === far ? pixelTile(rows, palette) : shapeTile(rows, size, raised, palette))
  },
)

function shapeTile(rows: readonly string[], size: number, raised: boolean, palette: Palette): Picture {
  const width = rows[0]!.length
  const height = rows.length
  const each = (pattern: RegExp, draw: (found: string) => Picture): Picture[] =>
    rows.flatMap((text, row) =>
      [...text.matchAll(pattern)].map((found) =>
        translate(found.index + found[0].length / 2, -row - 0.5, draw(found[0])),
      ),
    )
  const seams = color(
    palette.seam,
    pictures([
      ...range(width).map((x) => translate(x, -height / 2, rectangleSolid(1 / size, height))),
      ...range(height).map((y) => translate(width / 2, -y, rectangleSolid(width, 1 / size))),
    ]),
  )
  const covers = !raised
    ? [color(palette.closed, pictures(each(/[.FX]+/g, (run) => rectangleSolid(run.length, 1)))), seams]
    : [
        seams,
        color(palette.lip, pictures(each(/[.FX]/g, () => keyLip))),
        color(palette.closed, pictures(each(/[.FX]/g, () => keyTop))),
      ]
  return pictures([...covers, ...each(/[^.0]/g, (look) => drawLook(look, palette))])
}

const keyLip = roundedRectangleSolid(0.92, 0.92, 0.14)
const keyTop = translate(0, 0.035, roundedRectangleSolid(0.92, 0.85, 0.14))

const drawLook = lazy((look: string, palette: Palette): Picture => {
  switch (look) {
    case 'F':
      return flagIcon(palette)
    case 'X':
      return pictures([flagIcon(palette), color(palette.ink, crossIcon(0.9, 0.08))])
    case 'M':
      return mineIcon(palette.ink, palette.open)
    case '*':
      return pictures([color(palette.blast, keyLip), mineIcon(palette.ink, palette.blast)])
    default:
      return color(palette.numbers[Number(look) - 1]!, label(0.48, look, { bold: true }))
  }
})

function pixelTile(rows: readonly string[], palette: Palette): Picture {
  const width = rows[0]!.length
  const height = rows.length
  const solid: Record<string, Color> = {
    '.': palette.closed,
    F: palette.flag,
    X: palette.guess,
    M: palette.ink,
    '*': palette.blast,
    0: palette.open,
  }
  const rgba = new Uint8ClampedArray(4 * width * height)
  const looks = rows.join('')
  for (let index = 0; index < looks.length; index++) {
    const look = looks[index]!
    const { r, g, b } = solid[look] ?? palette.numbers[Number(look) - 1]!
    rgba[4 * index] = 255 * r
    rgba[4 * index + 1] = 255 * g
    rgba[4 * index + 2] = 255 * b
    rgba[4 * index + 3] = look in solid ? 255 : 80
  }
  return translate(width / 2, -height / 2, bitmap(bitmapOfPixels(width, height, rgba)))
}
