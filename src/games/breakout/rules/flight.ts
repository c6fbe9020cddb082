// The ball's flight: from one contact to the next, until it has gone its distance.

import { clamp, cos, degToRad, dotV, normalizeV, pointScale, pointSub, sin, type Vector } from 'sheen'
import { ballRadius, isBreakable, paddle, type Ball, type Brick } from './field.js'
import { ahead, touchBrick, touchFloor, touchPaddle, touchWalls, type Contact } from './sweep.js'

/** Something that the ball met. A brick is given as it was before the hit. */
export type Hit = { readonly kind: 'wall' | 'paddle' | 'floor' } | { readonly kind: 'brick'; readonly brick: Brick }

/** The ball and the bricks after a flight, and what the ball met on the way, in order. */
export type Flight = { readonly ball: Ball; readonly bricks: readonly Brick[]; readonly hits: readonly Hit[] }

/** Degrees from straight up at which the ball leaves the very end of the paddle. */
export const widestBounce = 62

/** The least share of the ball's speed that is up or down. Any flatter and it would take ages to come back. */
export const leastClimb = 0.25

/** A flight ends early after this many hits, which only an absurd speed can reach. */
const mostHits = 200

/**
 * Flies the ball over a distance, bouncing it and wearing down the bricks. The flight ends early at the floor.
 * @example fly(50, 0, { at: [0, 0], heading: [0, 1] }, []).ball.at // => [0, 50]
 */
export function fly(distance: number, paddleX: number, from: Ball, wall: readonly Brick[]): Flight {
  const hits: Hit[] = []
  let ball = from
  let bricks = wall
  let left = distance
  while (hits.length < mostHits) {
    const { contact, hit } = firstCollision(ball, paddleX, bricks, left)
    ball = { at: ahead(ball, Math.min(left, contact.distance)), heading: ball.heading }
    if (contact.distance > left) break
    left -= contact.distance
    hits.push(hit)
    if (hit.kind === 'floor') break
    if (hit.kind === 'brick') bricks = wearDown(hit.brick, bricks)
    const heading = hit.kind === 'paddle' ? offPaddle(ball.at[0] - paddleX) : rebound(ball.heading, contact.normal)
    ball = { at: ball.at, heading }
  }
  return { ball, bricks, hits }
}

type Collision = { readonly contact: Contact; readonly hit: Hit }

function firstCollision(ball: Ball, paddleX: number, bricks: readonly Brick[], reach: number): Collision {
  let first: Collision = { contact: touchWalls(ball), hit: { kind: 'wall' } }
  const consider = (contact: Contact, hit: Hit): void => {
    if (contact.distance < first.contact.distance) first = { contact, hit }
  }
  consider(touchPaddle(ball, paddleX), { kind: 'paddle' })
  consider(touchFloor(ball), { kind: 'floor' })
  for (const brick of bricks) consider(touchBrick(ball, brick, reach), { kind: 'brick', brick })
  return first
}

function wearDown(struck: Brick, bricks: readonly Brick[]): readonly Brick[] {
  if (!isBreakable(struck)) return bricks
  if (struck.strength === 1) return bricks.filter((brick) => brick !== struck)
  return bricks.map((brick) => (brick === struck ? { ...brick, strength: brick.strength - 1 } : brick))
}

/** The heading that leans this many degrees to the right of straight up. */
export const leaning = (degrees: number): Vector => [sin(degToRad(degrees)), cos(degToRad(degrees))]

/** The further from its middle the paddle is hit, the more the ball leans that way. */
const offPaddle = (offset: number): Vector =>
  leaning(widestBounce * clamp(-1, 1, offset / (paddle.halfWidth + ballRadius)))

/** A mirror bounce, made steeper if it is too flat, unless that would turn it back into the surface. */
function rebound(heading: Vector, normal: Vector): Vector {
  const [x, y] = normalizeV(pointSub(heading, pointScale(2 * dotV(heading, normal), normal)))
  if (Math.abs(y) >= leastClimb) return [x, y]
  const steeper: Vector = [Math.sign(x) * Math.sqrt(1 - leastClimb * leastClimb), y > 0 ? leastClimb : -leastClimb]
  return dotV(steeper, normal) > 0 ? steeper : [x, y]
}
