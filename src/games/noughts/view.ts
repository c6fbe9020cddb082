import * as O from 'fp-ts/lib/Option.js'
import {
  blank,
  clamp,
  color,
  easeOut,
  label,
  lerp,
  line,
  lineWidth,
  opacity,
  pictures,
  range,
  roundedRectangleSolid,
  scale,
  thickArc,
  translate,
  withAlpha,
  type Picture,
  type Point,
} from 'sheen'
import type { Palette, Scene, Seat } from 'sheen/match'
import { winningLine, type Board, type Square } from './rules/board.js'

export const squareSize = 108

export const centreOf = (square: Square): Point => [
  ((square % 3) - 1) * squareSize,
  (1 - Math.floor(square / 3)) * squareSize,
]

export const drawBoard = (scene: Scene<Square, Board>): Picture =>
  pictures([
    ...range(9).map((square) => translate(...centreOf(square), drawSquare(square, scene))),
    drawWinningLine(scene),
  ])

export const drawBadge = (seat: Seat, _board: Board, palette: Palette): Picture =>
  scale(0.36, 0.36, drawMark(seat, 1, palette))

export const drawEmblem = (palette: Palette): Picture =>
  pictures([translate(-46, 0, drawMark(0, 1, palette)), translate(46, 0, drawMark(1, 1, palette))])

function drawSquare(square: Square, { table, before, progress, focus, palette }: Scene<Square, Board>): Picture {
  const owner = table.view.marks[square] ?? null
  const tile = pictures([
    color(focus === square ? palette.accent : palette.edge, roundedRectangleSolid(squareSize - 6, squareSize - 6, 14)),
    color(palette.card, roundedRectangleSolid(squareSize - 9, squareSize - 9, 12.5)),
  ])
  if (owner !== null)
    return pictures([tile, drawMark(owner, before.view.marks[square] === null ? progress : 1, palette)])
  const key = translate(-37, 36, color(palette.faint, label(9, String(square + 1))))
  return pictures([tile, key, focus === square ? opacity(0.25, drawMark(table.view.turn, 1, palette)) : blank])
}

/** A cross or a nought, as far as the pen has got. */
function drawMark(seat: Seat, progress: number, palette: Palette): Picture {
  const cross = pictures([stroke([-25, 25], [25, -25], 2 * progress), stroke([25, 25], [-25, -25], 2 * progress - 1)])
  const nought = thickArc(90, 90 + 360 * easeOut(progress), 28, 11)
  return color(palette.seats[seat], seat === 0 ? lineWidth(11, cross) : nought)
}

function stroke(from: Point, to: Point, progress: number): Picture {
  const done = clamp(0, 1, progress)
  return done === 0 ? blank : line([from, [lerp(from[0], to[0], done), lerp(from[1], to[1], done)]])
}

function drawWinningLine({ table, progress, palette }: Scene<Square, Board>): Picture {
  const found = winningLine(table.view)
  if (O.isNone(found)) return blank
  const [first, , last] = found.value
  const paint = withAlpha(0.22, palette.seats[table.view.marks[first] ?? 0])
  return color(paint, lineWidth(88, stroke(centreOf(first), centreOf(last), 2 * progress - 1)))
}
