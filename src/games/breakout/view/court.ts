// What stands still during a rally: the field, its walls, and the scores above it.

import { pipe } from 'fp-ts/lib/function.js'
import {
  allCells,
  cellCenter,
  circleSolid,
  color,
  fittedLabel,
  lazy,
  opacity,
  pictures,
  range,
  rectangleSolid,
  roundedRectangleSolid,
  scale,
  translate,
  type Picture,
  type Theme,
} from 'sheen'
import { halfField } from '../rules/field.js'
import type { Settings } from '../setup/options.js'
import { brickColors, type Palette } from './palette.js'
import { fadeSprite, heartSprite } from './sprites.js'

const side = 2 * halfField
const wallWidth = 12

/** Walls stand on three sides. The fourth is open, and a dashed line shows where a ball is lost. */
export const drawField = lazy((palette: Palette): Picture => {
  const grid = { width: 10, height: 10, pitch: side / 10 }
  const dots = allCells(grid).map((cell) => translate(...cellCenter(cell, grid), circleSolid(4)))
  const dashes = range(20).map((dash) => translate(40 * (dash - 9.5), 0, roundedRectangleSolid(22, 4, 2)))
  return pictures([
    scale(side, side, fadeSprite(palette.sky, palette.ground)),
    color(palette.pattern, pictures(dots)),
    translate(0, halfField - 4, color(palette.shadow, rectangleSolid(side, 8))),
    translate(0, -halfField - 2, opacity(0.5, color(brickColors.red, pictures(dashes)))),
    translate(0, -3, color(palette.wallShade, walls)),
    color(palette.wall, walls),
  ])
})

const upright = roundedRectangleSolid(wallWidth, side + 2 * wallWidth, wallWidth / 2)
const wallAt = halfField + wallWidth / 2
const walls = pictures([
  translate(-wallAt, 0, upright),
  translate(wallAt, 0, upright),
  translate(0, wallAt, roundedRectangleSolid(side + 2 * wallWidth, wallWidth, wallWidth / 2)),
])

const plateWidth = 264

export const drawScores = lazy(
  (theme: Theme, settings: Settings, level: number, score: number, lives: number): Picture => {
    const figure = (content: string): Picture => color(theme.ink, fittedLabel(plateWidth - 30, 34, content, true))
    return pictures([
      translate(-280, 0, drawPlate(theme, 'LEVEL', figure(`${level + 1} / ${settings.levels.length}`))),
      drawPlate(theme, 'SCORE', figure(`${score}`)),
      translate(280, 0, drawPlate(theme, 'LIVES', drawHearts(theme, lives, settings.lives))),
    ])
  },
)

const drawPlate = (theme: Theme, name: string, value: Picture): Picture =>
  pictures([
    color(theme.well, roundedRectangleSolid(plateWidth, 88, 18)),
    translate(0, 25, color(theme.faint, fittedLabel(plateWidth, 16, name, true))),
    translate(0, -13, value),
  ])

function drawHearts(theme: Theme, lives: number, total: number): Picture {
  const spacing = Math.min(48, (plateWidth - 24) / total)
  const heart = (index: number): Picture =>
    pipe(
      index < lives ? heartSprite(brickColors.red) : opacity(0.3, heartSprite(theme.faint)),
      scale(spacing / 16, spacing / 16),
      translate(spacing * (index - (total - 1) / 2), 0),
    )
  return pictures(range(total).map(heart))
}
