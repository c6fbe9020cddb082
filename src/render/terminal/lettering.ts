// Where a picture's text goes among a terminal's cells.

import type { Picture, TextStyle } from '../../core/picture/picture.js'
import { clamp } from '../../core/geometry/numbers.js'
import type { Path, Point } from '../../core/geometry/point.js'
import { textWidth } from '../../core/picture/text-metrics.js'
import { capitalHeight, firstBaseline, linePitch, linesOf, textScale } from '../../core/picture/text-layout.js'
import { insidePolygon, isLine, outlineOf } from '../inspect/geometry.js'
import { placedShapes, type PlacedShape } from '../inspect/placed.js'
import { transformPoint } from '../pen.js'
import { shareBeforeOrigin } from '../text-align.js'
import { columnsOf } from './characters.js'
import { rgbOf, type Rgb } from './rgb.js'

/** Cells that show a field of the plane, with the origin in their middle. A cell is one pixel wide and two tall. */
export type ScreenGrid = {
  readonly columns: number
  readonly rows: number
  readonly field: Point
  readonly pixelsPerUnit: number
}

/** One column of text. `strength` is how much of its ink shows, and `isHigh` says which pixel lies behind it. */
export type Letter = {
  readonly text: string
  readonly ink: Rgb
  readonly strength: number
  readonly bold: boolean
  readonly isHigh: boolean
}

/** One line of text, and where its middle is in the picture. */
type Line = {
  readonly text: string
  readonly style: TextStyle
  readonly middle: Point
  readonly anchor: Point
  readonly ink: Rgb
  strength: number
}

/** Text fainter than this is left out. */
const faintest = 0.25

/** The letter in each cell that has one, by row. */
export function letteringOf(picture: Picture, grid: ScreenGrid): readonly (readonly (Letter | undefined)[])[] {
  const letters = Array.from({ length: grid.rows }, () => Array.from<Letter | undefined>({ length: grid.columns }))
  // The last to be painted is on top, so it chooses its place first.
  const written = new Set<string>()
  for (const line of visibleLines(picture, grid).reverse()) {
    // A shadow is the same text again, in nearly the same place.
    const key = `${cellAt(line.middle, grid).map(Math.floor)} ${line.text}`
    if (written.has(key)) continue
    written.add(key)
    write(line, letters, grid)
  }
  return letters
}

const cellAt = ([x, y]: Point, { columns, rows, pixelsPerUnit }: ScreenGrid): Point => [
  columns / 2 + x * pixelsPerUnit,
  (rows - y * pixelsPerUnit) / 2,
]

function visibleLines(picture: Picture, grid: ScreenGrid): Line[] {
  const rowOf = (y: number): number => clamp(0, grid.rows - 1, Math.floor(cellAt([0, y], grid)[1]))
  const lines: Line[] = []
  // Filed by row, so that each shape has only its neighbours to look at.
  const byRow = Array.from({ length: grid.rows }, (): Line[] => [])
  for (const placed of placedShapes(picture)) {
    if (placed.shape.kind === 'text') {
      for (const line of linesIn(placed.shape.text, placed.shape.style, placed, grid)) {
        const neighbours = byRow[rowOf(line.middle[1])]!
        // A row has no room for more, and a limit keeps a huge board quick.
        if (neighbours.length > 2 * grid.columns) continue
        lines.push(line)
        neighbours.push(line)
      }
    } else if (lines.length > 0 && !isLine(placed.shape)) {
      for (let row = rowOf(placed.bounds.top); row <= rowOf(placed.bounds.bottom); row++) cover(byRow[row]!, placed)
    }
  }
  return lines.filter(({ strength }) => strength >= faintest)
}

function linesIn(text: string, style: TextStyle, placed: PlacedShape, { field }: ScreenGrid): readonly Line[] {
  const texts = linesOf(text)
  const clips = placed.clips()
  const lines = texts.map((line, index): Line => {
    const y = (capitalHeight / 2 - firstBaseline(style, texts.length) - index * linePitch) * textScale(style)
    const x = textWidth(line, style) * (0.5 - shareBeforeOrigin(style))
    const middle = transformPoint(placed.matrix, [x, y])
    const anchor = transformPoint(placed.matrix, [0, y])
    return { text: line, style, middle, anchor, ink: rgbOf(placed.color), strength: placed.opacity * placed.color.a }
  })
  const shows = (point: Point): boolean =>
    Math.abs(point[0]) <= field[0] / 2 &&
    Math.abs(point[1]) <= field[1] / 2 &&
    clips.every((clip) => insidePolygon(point, clip))
  return lines.filter((line) => line.text.trim() !== '' && (shows(line.middle) || shows(line.anchor)))
}

/** Dims or hides the lines that a shape is painted over. */
function cover(lines: readonly Line[], placed: PlacedShape): void {
  const { left, right, bottom, top } = placed.bounds
  let outline: Path | undefined
  for (const line of lines) {
    const [x, y] = line.middle
    if (x < left || x > right || y < bottom || y > top) continue
    outline ??= outlineOf(placed.shape, placed.matrix)
    if (insidePolygon(line.middle, outline)) line.strength *= 1 - placed.opacity * placed.color.a
  }
}

function write(line: Line, letters: (Letter | undefined)[][], grid: ScreenGrid): void {
  const texts = columnsOf(line.text.slice(0, 4 * grid.columns)).slice(0, grid.columns + 1)
  // A wide character is never cut in half.
  const columns = texts.slice(0, texts[grid.columns] === '' ? -2 : grid.columns)
  const [x] = cellAt(line.anchor, grid)
  const [, y] = cellAt(line.middle, grid)
  const wanted = Math.round(x - columns.length * shareBeforeOrigin(line.style))
  const start = clamp(0, grid.columns - columns.length, wanted)
  const own = clamp(0, grid.rows - 1, Math.floor(y))
  const isHigh = y - own < 0.5
  // Small text is bigger here than in the picture, so a line may have to move over. One letter stays on its square.
  const rows = columns.length === 1 ? [own] : isHigh ? [own, own - 1, own + 1] : [own, own + 1, own - 1]
  const gap = columns.length > 2 ? 1 : 0
  const isFree = (margin: number) => (row: number) =>
    letters[row]?.slice(Math.max(0, start - margin), start + columns.length + margin).every((letter) => !letter)
  const row = rows.find(isFree(gap)) ?? rows.find(isFree(0))
  if (row === undefined) return
  const { ink, strength, style } = line
  columns.forEach((text, offset) => {
    letters[row]![start + offset] = { text, ink, strength, isHigh, bold: style.bold === true }
  })
}
