// What a picture's bounds depend on, however it is later turned or stretched: its outermost corners and curves.

import { convexHull } from '../../core/geometry/convex-hull.js'
import { turn } from '../../core/geometry/line-geometry.js'
import type { Path, Point, Vector } from '../../core/geometry/point.js'
import { dotV, magV, unitVectorAtAngle } from '../../core/geometry/vector.js'
import type { Shape } from '../../core/picture/picture.js'
import { compose } from '../matrix.js'
import { trace, type Figure } from '../outline.js'
import { transformPoint, type Matrix } from '../pen.js'
import { boundsOfPath, frameOf, isLine, type Bounds } from './geometry.js'

/** A part of the unit circle, after a transform: the points whose dot product with `middle` is at least `least`. */
type Curve = { readonly matrix: Matrix; readonly middle: Vector; readonly least: number }

/** The ends of each curve are among the points. */
export type Extremes = { readonly points: Path; readonly curves: readonly Curve[] }

const axes: readonly Vector[] = [[1, 0], [0, 1], [-1, 0], [0, -1]] // prettier-ignore

/** The unit vector at an angle, which is exact at quarter turns. */
export const directionAt = (quarters: number): Vector =>
  Number.isInteger(quarters) ? axes[quarters & 3]! : unitVectorAtAngle((quarters * Math.PI) / 2)

export const transformExtremes = (matrix: Matrix, { points, curves }: Extremes): Extremes => ({
  points: points.map((point) => transformPoint(matrix, point)),
  curves: curves.map(({ matrix: own, middle, least }) => ({ matrix: compose(matrix, own), middle, least })),
})

export function extremesOfShape(shape: Shape, lineWidth: number): Extremes {
  const frame = frameOf(shape)
  if (frame) return { points: frame, curves: [] }
  const points: Point[] = []
  const curves: Curve[] = []
  const addCurve = (x: number, y: number, radius: number, middle: Vector, least: number): void => {
    if (radius > 0) curves.push({ matrix: { a: radius, b: 0, c: 0, d: radius, e: x, f: y }, middle, least })
  }
  const reach = isLine(shape) ? lineWidth / 2 : 0
  const addPoint = (x: number, y: number): void => {
    points.push([x, y])
    addCurve(x, y, reach, [1, 0], -Infinity)
  }
  if ('path' in shape && shape.path.length < (isLine(shape) ? 2 : 3)) return { points, curves }
  trace(shape as Figure, {
    moveTo: addPoint,
    lineTo: addPoint,
    arc(x, y, radius, fromRadians, toRadians) {
      const from = fromRadians / (Math.PI / 2)
      const to = toRadians / (Math.PI / 2)
      for (const [across, up] of [directionAt(from), directionAt(to)]) addPoint(x + radius * across, y + radius * up)
      const half = Math.abs(to - from) / 2
      addCurve(x, y, radius + reach, directionAt((from + to) / 2), half >= 2 ? -Infinity : directionAt(half)[0])
    },
  })
  return { points, curves }
}

/** The points of a curve that reach furthest in some directions, unless those are its ends. */
function tipsOf({ matrix, middle, least }: Curve, directions: readonly Vector[]): Path {
  const tips: Point[] = []
  for (const [x, y] of directions) {
    const own: Vector = [matrix.a * x + matrix.b * y, matrix.c * x + matrix.d * y]
    const length = magV(own)
    if (length > 0 && dotV(own, middle) >= least * length)
      tips.push(transformPoint(matrix, [own[0] / length, own[1] / length]))
  }
  return tips
}

/** The points, and those of the curves that reach furthest in some directions. */
export const pointsOf = ({ points, curves }: Extremes, directions = axes): Path =>
  curves.length === 0 ? points : [...points, ...curves.flatMap((curve) => tipsOf(curve, directions))]

export const boundsOfExtremes = (extremes: Extremes): Bounds => boundsOfPath(pointsOf(extremes))

const squareRoundCircle: Path = [[-1, -1], [1, -1], [1, 1], [-1, 1]] // prettier-ignore

/** The extremes of several parts together, without those that the others surround. */
export function outermost(parts: readonly Extremes[]): Extremes {
  const all = {
    points: convexHull(parts.flatMap(({ points }) => points)),
    curves: parts.flatMap(({ curves }) => curves),
  }
  const hull = convexHull(pointsOf(all))
  const mostSides = 32
  const core = hull.filter((_, index) => index % Math.ceil(hull.length / mostSides) === 0)
  const isInCore = (point: Point): boolean =>
    core.length > 2 && core.every((corner, index) => turn(point, core.at(index - 1)!, corner) > 0)
  const isSurrounded = ({ matrix }: Curve): boolean =>
    squareRoundCircle.every((corner) => isInCore(transformPoint(matrix, corner)))
  return { points: all.points, curves: all.curves.filter((curve) => !isSurrounded(curve)) }
}
