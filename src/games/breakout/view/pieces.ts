// The bricks, the paddle and the ball, each just as large as the rules take it to be.

import { blank, circleSolid, color, lazy, pictures, range, roundedRectangleSolid, translate } from 'sheen'
import { white, withAlpha, type Color, type Picture } from 'sheen'
import { ballRadius, brickSize, paddle, type Brick } from '../rules/field.js'
import { brickColors, lit, type Painting, type Palette } from './palette.js'
import { surfaceSprite } from './sprites.js'

/** A block with a darker lip along its lower edge. */
const raised = (width: number, height: number, lip: number, radius: number, paint: Color): Picture =>
  pictures([
    color(lit(-0.45, paint), roundedRectangleSolid(width, height, radius)),
    translate(0, lip / 2, color(paint, roundedRectangleSolid(width, height - lip, radius))),
  ])

/** Every shadow is drawn first, so that none falls on a brick. */
export const drawBricks = lazy((palette: Palette, painting: Painting, bricks: readonly Brick[]): Picture =>
  pictures([
    color(palette.shadow, pictures(bricks.map(({ at: [x, y] }) => translate(x + 3, y - 7, brickShadow)))),
    ...bricks.map((brick) => translate(...brick.at, drawBrick(painting(brick), brick.look, brick.strength))),
  ]),
)

const brickShadow = roundedRectangleSolid(brickSize.width, brickSize.height, 8)

/** Stone shows a stud for each hit that it can still take. */
const drawBrick = lazy((paint: Color, look: Brick['look'], strength: number): Picture => {
  const studs = range(strength).map((stud) => translate(13 * (stud - (strength - 1) / 2), 2, circleSolid(4)))
  return pictures([
    raised(brickSize.width, brickSize.height, 5, 6, paint),
    translate(0, 2, surfaceSprite(look)),
    look === 'stone' ? color(lit(-0.85, paint), pictures(studs)) : blank,
  ])
})

/** Red in the middle and green at the ends, as in the original. */
export const drawPaddle = lazy((palette: Palette): Picture => {
  const { halfWidth, thickness } = paddle
  return pictures([
    translate(2, -5, color(palette.shadow, roundedRectangleSolid(2 * halfWidth, thickness, thickness / 2))),
    raised(2 * halfWidth, thickness, 3, thickness / 2, brickColors.green),
    raised(halfWidth, thickness, 3, 1, brickColors.red),
    translate(0, 2.5, color(withAlpha(0.45, white), roundedRectangleSolid(2 * halfWidth - 14, 2, 1))),
  ])
})

export const drawBall = lazy((palette: Palette): Picture =>
  pictures([
    color(withAlpha(0.13, palette.trail), pictures([circleSolid(2.1 * ballRadius), circleSolid(1.5 * ballRadius)])),
    color(lit(-0.4, palette.ball), circleSolid(ballRadius)),
    translate(-0.7, 0.9, color(palette.ball, circleSolid(ballRadius - 1.2))),
    translate(-3, 3.4, color(withAlpha(0.8, white), circleSolid(2.4))),
  ]),
)
