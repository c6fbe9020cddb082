// The board is drawn in square tiles, and only those in view. A tile is first written as text, one character for each
// cell, and its picture is remembered by that text: so a move redraws only the tiles that it changed.

import {
  bitmap,
  bitmapOfPixels,
  color,
  getCell,
  label,
  lazy,
  line,
  pictures,
  range,
  rectangleSolid,
  roundedRectangleSolid,
  translate,
  type Cell,
  type Color,
  type Picture,
} from 'sheen'
import type { Board } from '../board.js'
import { status } from '../rules.js'
import { symbolOf } from '../text.js'
import { crossIcon, flagIcon, mineIcon } from './icons.js'
import type { Palette } from './palette.js'

/** Raised keys for a board of ordinary size, flat cells for a huge one, and a pixel for each cell from afar. */
export type Detail = 'raised' | 'flat' | 'pixels'

export const tileSide = (detail: Detail): number => (detail === 'pixels' ? 64 : 8)

/** The tiles from one column and row of tiles up to, but not including, another. */
export const drawTiles = lazy(
  (board: Board, palette: Palette, detail: Detail, left: number, top: number, right: number, bottom: number): Picture =>
    pictures(
      range(bottom - top).flatMap((down) =>
        range(right - left).map((across) => tileAt(board, palette, detail, left + across, top + down)),
      ),
    ),
)

const tileAt = lazy((board: Board, palette: Palette, detail: Detail, across: number, down: number): Picture => {
  const side = tileSide(detail)
  const [left, top] = [across * side, down * side]
  const columns = range(Math.min(side, board.width - left))
  const rows = range(Math.min(side, board.height - top)).map((row) =>
    columns.map((column) => lookOf([left + column, top + row], board)).join(''),
  )
  return placedTile(palette, detail, left, top, rows.join('\n'))
})

/** As `showBoard`, and once the game is over also `M` for a mine that was missed and `X` for a wrong flag. */
function lookOf(cell: Cell, board: Board): string {
  const square = getCell(cell, board.squares)
  const standing = status(board)
  if (standing === 'playing' || board.field.kind === 'unlaid' || typeof square === 'number') return symbolOf(square)
  if (standing === 'won') return 'F'
  const isMine = getCell(cell, board.field.ground) === 'mine'
  return square === 'closed' && isMine ? 'M' : square === 'flag' && !isMine ? 'X' : symbolOf(square)
}

const placedTile = lazy((palette: Palette, detail: Detail, left: number, top: number, text: string): Picture => {
  const rows = text.split('\n')
  return translate(left, -top, detail === 'pixels' ? pixelTile(rows, palette) : shapeTile(rows, detail, palette))
})

function shapeTile(rows: readonly string[], detail: Detail, palette: Palette): Picture {
  const [width, height] = [rows[0]!.length, rows.length]
  const each = (pattern: RegExp, draw: (found: string) => Picture): Picture[] =>
    rows.flatMap((text, row) =>
      [...text.matchAll(pattern)].map((found) =>
        translate(found.index + found[0].length / 2, -row - 0.5, draw(found[0])),
      ),
    )
  const seams = color(
    palette.seam,
    pictures([
      ...range(width + 1).map((x) =>
        line([
          [x, 0],
          [x, -height],
        ]),
      ),
      ...range(height + 1).map((y) =>
        line([
          [0, -y],
          [width, -y],
        ]),
      ),
    ]),
  )
  const covers =
    detail === 'flat'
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
  const [width, height] = [rows[0]!.length, rows.length]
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
