// What is drawn over the cells: presses, the cursor, advice and probabilities. Each has a shape as well as a colour.

import {
  allCells,
  blank,
  circleSolid,
  color,
  getCell,
  inGrid,
  label,
  lazy,
  lineWidth,
  mixColors,
  neighbours,
  pictures,
  pointAdd,
  polygon,
  rectangleSolid,
  roundedRectangleSolid,
  roundedRectangleWire,
  sameCell,
  thickCircle,
  translate,
  withAlpha,
  type Cell,
  type Picture,
} from 'sheen'
import { oddsAt, type Advice, type Odds } from '../help/answers.js'
import type { Board } from '../rules/board.js'
import { centreOf, inArea, type Area } from './camera.js'
import type { Palette } from './palette.js'

const onCells = (cells: readonly Cell[], picture: Picture): Picture =>
  pictures(cells.map((cell) => translate(...centreOf(cell), picture)))

/** The closed cells that letting go would open look sunk. */
export function drawPressed(cell: Cell, isChord: boolean, board: Board, palette: Palette): Picture {
  if (!inGrid(cell, board)) return blank
  const reaches = isChord || typeof getCell(cell, board.squares) === 'number'
  const cells = [cell, ...(reaches ? neighbours(cell, board) : [])]
  const sunk = pictures([
    color(palette.open, rectangleSolid(0.96, 0.96)),
    color(withAlpha(0.4, palette.closed), roundedRectangleSolid(0.84, 0.84, 0.12)),
  ])
  const closed = cells.filter((near) => getCell(near, board.squares) === 'closed')
  return onCells(closed, sunk)
}

const frame = (size: number, width: number): Picture => lineWidth(width, roundedRectangleWire(size, size, 0.16))

export const drawCursor = (cell: Cell, palette: Palette): Picture =>
  onCells([cell], pictures([color(palette.page, frame(0.94, 0.17)), color(palette.ink, frame(0.94, 0.09))]))

const tick = polygon([
  [-0.27, 0.03],
  [-0.18, 0.11],
  [-0.07, -0.02],
  [0.19, 0.26],
  [0.28, 0.17],
  [-0.07, -0.21],
])

/** A light rim inside a dark one, or the reverse, sets a badge off from any cell, even one of its own colour. */
const badge = (palette: Palette, role: 'safe' | 'guess', sign: Picture): Picture =>
  pictures([
    color(palette.ink, roundedRectangleSolid(1.08, 1.08, 0.22)),
    color(palette.page, roundedRectangleSolid(0.92, 0.92, 0.15)),
    color(palette[role], roundedRectangleSolid(0.76, 0.76, 0.1)),
    color(palette.page, sign),
  ])

/** The ring lies on a wider one of the page's colour, so that it shows on a cell of any colour. */
const mineRing = (palette: Palette): Picture =>
  pictures([color(palette.page, thickCircle(0.42, 0.2)), color(palette.ring, thickCircle(0.42, 0.11))])

export const drawStart = (cell: Cell, palette: Palette): Picture =>
  onCells([cell], badge(palette, 'safe', pictures([thickCircle(0.24, 0.07), circleSolid(0.1)])))

export const drawAdvice = lazy((advice: Advice, palette: Palette): Picture =>
  pictures([
    onCells(
      advice.numbers,
      pictures([
        color(withAlpha(0.16, palette.accent), roundedRectangleSolid(0.88, 0.88, 0.16)),
        color(palette.accent, frame(0.88, 0.08)),
      ]),
    ),
    onCells(advice.mines, mineRing(palette)),
    onCells(advice.safe, badge(palette, 'safe', tick)),
    onCells(advice.guess, badge(palette, 'guess', label(0.5, '?', { bold: true }))),
  ]),
)

/** The chances in an area, as far as they have been worked out. A cell that advice circles is left uncoloured. */
export const drawOdds = lazy((odds: Odds, advice: Advice | null, board: Board, palette: Palette, ...area: Area) => {
  const [left, top, right, bottom] = area
  const cells = allCells({ width: right - left, height: bottom - top }).map((cell) => pointAdd(cell, [left, top]))
  function drawChance(cell: Cell): Picture[] {
    const square = getCell(cell, board.squares)
    const percent = oddsAt(cell, board, odds)
    // A flag that is certainly right needs no number on it.
    if (typeof square === 'number' || (square === 'flag' && percent === 100)) return []
    const isOwn = cell[1] * board.width + cell[0] in odds.own || percent % 100 === 0
    const isColored = isOwn && !advice?.mines.some((mine) => sameCell(mine, cell))
    return [translate(...centreOf(cell), drawPercent(percent, isColored, square === 'flag', palette))]
  }
  return pictures(cells.filter((cell) => inGrid(cell, board) && inArea(cell, odds.area)).flatMap(drawChance))
})

const drawPercent = lazy((percent: number, isColored: boolean, flagged: boolean, palette: Palette): Picture => {
  if (flagged) {
    const tag = [
      color(palette.page, roundedRectangleSolid(0.56, 0.36, 0.1)),
      color(palette.ink, label(0.23, String(percent), { bold: true })),
    ]
    return translate(0.18, -0.27, pictures(tag))
  }
  if (!isColored) return color(withAlpha(0.7, palette.ink), label(percent === 100 ? 0.24 : 0.28, String(percent)))
  const certain = percent % 100 === 0
  const wash = certain
    ? palette[percent === 0 ? 'safe' : 'flag']
    : mixColors(100 - percent, percent, palette.face, palette.risky)
  return pictures([
    color(wash, roundedRectangleSolid(0.92, 0.92, 0.14)),
    color(
      certain ? palette.page : palette.faceInk,
      label(percent === 100 ? 0.28 : 0.32, String(percent), { bold: true }),
    ),
  ])
})
