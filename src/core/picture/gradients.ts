// A gradient paints what `color` would paint, and the innermost of the two wins. It moves, turns and scales as a shape.

import { traced } from '../errors/trace.js'
import type { Color } from './color.js'
import type { Picture } from './picture.js'
import type { Transform } from './wrappers.js'
import type { Point } from '../geometry/point.js'

/**
 * Paints a picture in colours that blend evenly from one point to another. Beyond the points, the end colours go on.
 * @example linearGradient([0, 40], [0, -40], [azure, white, orange], rectangleSolid(90, 80))
 */
export function linearGradient(from: Point, to: Point, colors: readonly Color[], picture: Picture): Picture
export function linearGradient(from: Point, to: Point, colors: readonly Color[]): Transform
export function linearGradient(
  from: Point,
  to: Point,
  colors: readonly Color[],
  picture?: Picture,
): Picture | Transform {
  return picture
    ? traced({ kind: 'gradient', radial: false, from, to, colors, picture })
    : (later) => linearGradient(from, to, colors, later)
}

/**
 * Paints a picture in colours that blend evenly from a centre out to a radius.
 * @example radialGradient([-12, 12], 55, [white, orange, red], circleSolid(40))
 */
export function radialGradient(centre: Point, radius: number, colors: readonly Color[], picture: Picture): Picture
export function radialGradient(centre: Point, radius: number, colors: readonly Color[]): Transform
export function radialGradient(
  centre: Point,
  radius: number,
  colors: readonly Color[],
  picture?: Picture,
): Picture | Transform {
  return picture
    ? traced({ kind: 'gradient', radial: true, from: centre, to: [centre[0] + radius, centre[1]], colors, picture })
    : (later) => radialGradient(centre, radius, colors, later)
}
