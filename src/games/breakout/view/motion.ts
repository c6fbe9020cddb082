// What shows that things move: the ball's aim and trail, and the burst of a brick.

import { pipe } from 'fp-ts/lib/function.js'
import {
  circleSolid,
  color,
  easeOut,
  line,
  lineWidth,
  pictures,
  range,
  rotate,
  roundedRectangleSolid,
  thickCircle,
  translate,
  withAlpha,
  type Picture,
  type Point,
} from 'sheen'
import { ballRadius, brickSize, type Ball } from '../rules/field.js'
import { ahead } from '../rules/sweep.js'
import { debrisSeconds } from '../update.js'
import type { Debris } from '../world.js'
import type { Painting, Palette } from './palette.js'

/** Dots along the way that a serve will go. */
export function drawAim(palette: Palette, ball: Ball): Picture {
  const drawDot = (dot: number): Picture =>
    pipe(
      circleSolid(5 - 0.4 * dot),
      color(withAlpha(0.7 - 0.1 * dot, palette.trail)),
      translate(...ahead(ball, 32 + 22 * dot)),
    )
  return pictures(range(6).map(drawDot))
}

/** Lines from the ball back along its path, each longer and thinner than the last, which add up to a fading tail. */
export function drawTrail(palette: Palette, at: Point, trail: readonly Point[]): Picture {
  const drawStreak = (index: number): Picture =>
    lineWidth(2 * ballRadius - 2.5 * index, line([at, ...trail.slice(0, index + 1)]))
  return color(withAlpha(0.16, palette.trail), pictures(range(trail.length).map(drawStreak)))
}

/** A ring that spreads and fades, and six shards that fly apart, fall and shrink. */
export function drawDebris(painting: Painting, { brick, age }: Debris): Picture {
  const gone = age / debrisSeconds
  const paint = painting(brick)
  const spread = easeOut(gone)
  const ring = color(withAlpha(0.6 * (1 - spread), paint), thickCircle(18 + 36 * spread, 8))
  const shard = roundedRectangleSolid(((1 - gone) * brickSize.width) / 3, ((1 - gone) * brickSize.height) / 2, 3)
  const shards = [-1, 0, 1].flatMap((across) =>
    [-1, 1].map((up) =>
      pipe(shard, rotate(200 * gone * (across + up / 2)), translate(across * (19 + 45 * gone), up * (7 + 25 * gone))),
    ),
  )
  return translate(...brick.at, pictures([ring, translate(0, -110 * gone * gone, color(paint, pictures(shards)))]))
}
