import {
  blank,
  circleSolid,
  color,
  easeOut,
  hex,
  label,
  lineWidth,
  opacity,
  pictures,
  range,
  rotate,
  roundedRectangleSolid,
  roundedRectangleWire,
  scale,
  sin,
  thickCircle,
  translate,
  withAlpha,
  type Color,
  type Picture,
  type Point,
} from 'sheen'
import type { Palette, Scene, Seat } from 'sheen/match'
import { pointsToWin, roundWinner, type DiceView } from './rules/rounds.js'

const dieSize = 116
const felt = hex('#1f6b54')
const feltEdge = hex('#17513f')
const chalk = hex('#e9f6ef')
const ivory = hex('#fffdf7')
const shadow = hex('#0b2e23')
const pipColors = [hex('#4a4ac4'), hex('#cf4a22')] as const

// prettier-ignore
const pips: readonly (readonly Point[])[] = [
  [[0, 0]],
  [[-1, 1], [1, -1]],
  [[-1, 1], [0, 0], [1, -1]],
  [[-1, 1], [1, 1], [-1, -1], [1, -1]],
  [[-1, 1], [1, 1], [0, 0], [-1, -1], [1, -1]],
  [[-1, 1], [1, 1], [-1, 0], [1, 0], [-1, -1], [1, -1]],
]

/** The felt, with each player's die under their name. */
export function drawTable(scene: Scene<'throw', DiceView>): Picture {
  return pictures([
    color(feltEdge, roundedRectangleSolid(480, 320, 22)),
    color(felt, roundedRectangleSolid(464, 304, 15)),
    translate(-124, 16, drawPlace(0, scene)),
    translate(124, 16, drawPlace(1, scene)),
    translate(0, -116, color(chalk, label(14, caption(scene)))),
  ])
}

/** A row of five, filled as the player earns points. */
export const drawPoints = (seat: Seat, { points }: DiceView, palette: Palette): Picture =>
  pictures(
    range(pointsToWin).map((index) =>
      translate(
        (index - (pointsToWin - 1) / 2) * 30,
        0,
        index < points[seat] ? color(palette.seats[seat], circleSolid(10)) : color(palette.edge, thickCircle(9, 2)),
      ),
    ),
  )

export const drawEmblem = (palette: Palette): Picture =>
  pictures([
    translate(-54, 0, rotate(-14, scale(0.7, 0.7, drawDie(5, palette.card, palette.seats[0])))),
    translate(54, 0, rotate(11, scale(0.7, 0.7, drawDie(3, palette.card, palette.seats[1])))),
  ])

function drawPlace(seat: Seat, { table: { view, moves }, progress }: Scene<'throw', DiceView>): Picture {
  const rim = roundedRectangleWire(dieSize + 20, dieSize + 20, 30)
  const outline = color(withAlpha(0.25, chalk), lineWidth(2, rim))
  if (view.thrown !== null)
    return pictures([outline, seat === view.first ? tumble(seat, view.thrown, moves, progress) : blank])
  if (view.lastRound === null) return outline

  const { first, dice } = view.lastRound
  const die = tumble(seat, dice[seat], moves, seat === first ? 1 : progress)
  const winner = progress < 1 ? null : roundWinner(view.lastRound)
  if (winner === null) return pictures([outline, die])
  if (winner !== seat) return pictures([outline, opacity(0.55, die)])
  const gold = hex('#ffd666')
  return pictures([color(gold, pictures([lineWidth(5, rim), translate(0, 96, label(18, '+1', { bold: true }))])), die])
}

/** A die that bounces in from the middle of the felt, showing other faces until it has nearly stopped. */
function tumble(seat: Seat, face: number, moves: number, progress: number): Picture {
  const left = 1 - easeOut(progress)
  const side = seat === 0 ? 1 : -1
  const height = Math.abs(sin(progress * 3 * Math.PI)) * (1 - progress)
  const turnsLeft = Math.floor(left * 12)
  const shown = turnsLeft === 0 ? face : 1 + ((turnsLeft * 5 + moves) % 6)
  const size = 1 - 0.35 * left + 0.25 * height
  const place = (picture: Picture): Picture => rotate(side * 560 * left, scale(size, size, picture))
  const shade = color(withAlpha(0.45, shadow), roundedRectangleSolid(dieSize, dieSize, 22))
  return translate(
    side * 150 * left,
    -100 * left,
    pictures([
      translate(0, -5, place(shade)),
      translate(0, 36 * height, place(drawDie(shown, ivory, pipColors[seat]))),
    ]),
  )
}

function drawDie(face: number, body: Color, ink: Color): Picture {
  const spots = pips[face - 1]!.map(([x, y]) => translate(x * 29, y * 29, circleSolid(11)))
  return pictures([
    color(ink, roundedRectangleSolid(dieSize, dieSize, 22)),
    color(body, roundedRectangleSolid(dieSize - 7, dieSize - 7, 19)),
    color(ink, pictures(spots)),
  ])
}

function caption({ table: { view }, progress }: Scene<'throw', DiceView>): string {
  if (progress < 1) return ''
  if (view.thrown !== null)
    return view.thrown === 6 ? 'A six! Only a tie can save the point.' : `${view.thrown} to beat.`
  if (view.lastRound === null) return `First to ${pointsToWin} points wins.`
  const { dice } = view.lastRound
  const verdict = dice[0] === dice[1] ? 'A tie: no point.' : `${Math.max(...dice)} beats ${Math.min(...dice)}.`
  return `${verdict} The score is ${view.points.join(' – ')}.`
}
