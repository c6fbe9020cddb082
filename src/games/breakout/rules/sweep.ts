// Swept collisions. Each function asks how far the ball can fly before its edge touches something, so no speed is high
// enough to jump through it. Only a ball that is moving towards a surface can hit it, so a ball never sticks.
//
// A new game should use the kit's `firstHit`. It rounds differently in the last digit, and bounces magnify that until a
// recorded game ends with another score, so Breakout keeps the arithmetic that its recordings were made with.

import { dotV, normalizeV, pointAdd, pointScale, pointSub, type Point, type Vector } from 'sheen'
import { touches } from 'sheen/kit'
import { ballRadius, bodyOf, brickSize, halfField, paddle, type Ball, type Brick } from './field.js'

/** How far off a touch is, and the way that the touched surface faces. */
export type Contact = { readonly distance: number; readonly normal: Vector }

const noContact: Contact = { distance: Infinity, normal: [0, 0] }

const nearer = (a: Contact, b: Contact): Contact => (b.distance < a.distance ? b : a)

export const ahead = ({ at, heading }: Ball, distance: number): Point => pointAdd(at, pointScale(distance, heading))

/** A flat face with this centre, reaching `halfLength` to each side. */
function touchFace(ball: Ball, center: Point, normal: Vector, halfLength: number): Contact {
  const approach = -dotV(ball.heading, normal)
  const height = dotV(pointSub(ball.at, center), normal)
  if (approach <= 0 || height < 0) return noContact
  const distance = Math.max(0, (height - ballRadius) / approach)
  const along = dotV(pointSub(ahead(ball, distance), center), [normal[1], normal[0]])
  return Math.abs(along) <= halfLength ? { distance, normal } : noContact
}

function touchCorner(ball: Ball, corner: Point): Contact {
  const toCorner = pointSub(corner, ball.at)
  const abreast = dotV(toCorner, ball.heading)
  const overlap = ballRadius * ballRadius - (dotV(toCorner, toCorner) - abreast * abreast)
  // The merest graze would not turn the ball, which would then meet the same corner for ever.
  if (abreast <= 1e-6 || overlap <= 1e-9) return noContact
  const distance = Math.max(0, abreast - Math.sqrt(overlap))
  return { distance, normal: normalizeV(pointSub(ahead(ball, distance), corner)) }
}

export const touchWalls = (ball: Ball): Contact =>
  [
    touchFace(ball, [-halfField, 0], [1, 0], Infinity),
    touchFace(ball, [halfField, 0], [-1, 0], Infinity),
    touchFace(ball, [0, halfField], [0, -1], Infinity),
  ].reduce(nearer)

/** A touch that is further off than `reach` may be reported as none. */
export function touchBrick(ball: Ball, brick: Brick, reach: number): Contact {
  if (!touches({ at: ball.at, radius: ballRadius + reach }, bodyOf(brick))) return noContact
  const { at } = brick
  const x = brickSize.width / 2
  const y = brickSize.height / 2
  return [
    touchFace(ball, pointAdd(at, [0, -y]), [0, -1], x),
    touchFace(ball, pointAdd(at, [0, y]), [0, 1], x),
    touchFace(ball, pointAdd(at, [-x, 0]), [-1, 0], y),
    touchFace(ball, pointAdd(at, [x, 0]), [1, 0], y),
    ...[-x, x].flatMap((across) => [-y, y].map((up) => touchCorner(ball, pointAdd(at, [across, up])))),
  ].reduce(nearer)
}

/** The paddle catches only a falling ball. Sliding it into a ball that is already level with it is a late save. */
export function touchPaddle(ball: Ball, paddleX: number): Contact {
  if (ball.heading[1] >= 0 || ball.at[1] < paddle.top - paddle.thickness) return noContact
  const distance = Math.max(0, (paddle.top + ballRadius - ball.at[1]) / ball.heading[1])
  const caught = Math.abs(ahead(ball, distance)[0] - paddleX) <= paddle.halfWidth + ballRadius
  return caught ? { distance, normal: [0, 1] } : noContact
}

/** The ball is lost when its centre reaches the bottom of the field. */
export const touchFloor = ({ at, heading }: Ball): Contact =>
  heading[1] < 0 ? { distance: Math.max(0, (-halfField - at[1]) / heading[1]), normal: [0, 1] } : noContact
