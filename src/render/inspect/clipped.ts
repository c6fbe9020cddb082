// The extremes of what a clip lets through. Where two polygons overlap, each corner of the overlap is a corner of one
// that lies in the other, or a crossing of their sides.

import * as O from 'fp-ts/lib/Option.js'
import { convexHull } from '../../core/geometry/convex-hull.js'
import { intersectSegSeg, segClearsBox } from '../../core/geometry/line-geometry.js'
import { clamp, range } from '../../core/geometry/numbers.js'
import { pointAdd, pointScale, pointSub, type Path, type Point, type Vector } from '../../core/geometry/point.js'
import { normalizeV } from '../../core/geometry/vector.js'
import type { Shape } from '../../core/picture/picture.js'
import { unchanged } from '../matrix.js'
import { transformPoint, type Matrix } from '../pen.js'
import { directionAt, extremesOfShape, pointsOf, transformExtremes, type Extremes } from './extremes.js'
import { boundsOfPath, frameOf, insidePolygon, isLine, outlineOf } from './geometry.js'

const everyFiveDegrees = (): readonly Vector[] => range(72).map((step) => directionAt(step / 18))

/** A polygon through the outermost of some extremes. */
const polygonRound = (extremes: Extremes): Path => convexHull(pointsOf(extremes, everyFiveDegrees()))

const sidesOf = (path: Path): readonly (readonly [Point, Point])[] =>
  path.map((corner, index) => [path.at(index - 1)!, corner])

/** Puts right the rounding that takes a crossing off an upright or level side. */
function onSide([x, y]: Point, side: Path): Point {
  const { left, right, bottom, top } = boundsOfPath(side)
  return [clamp(left, right, x), clamp(bottom, top, y)]
}

function crossingsOf(polygon: Path, clip: Path): Path {
  const { left, right, bottom, top } = boundsOfPath(polygon)
  const near = sidesOf(clip).filter(([from, to]) => !segClearsBox(from, to, [left, bottom], [right, top]))
  return near.flatMap((edge) =>
    sidesOf(polygon).flatMap((side) => {
      const crossing = intersectSegSeg(side[0], side[1], edge[0], edge[1])
      return O.isSome(crossing) ? [onSide(onSide(crossing.value, side), edge)] : []
    }),
  )
}

/** Whether a clip lets all of a polygon through. */
export const isUncut = (polygon: Path, clip: Path): boolean =>
  polygon.length === 0 || (insidePolygon(polygon[0]!, clip) && crossingsOf(polygon, clip).length === 0)

/** The corners of the overlap of a polygon and a clip. A polygon with two corners is a line. */
function overlapCorners(polygon: Path, clip: Path): Path {
  const crossings = crossingsOf(polygon, clip)
  const within = (corners: Path, other: Path): Path => {
    if (crossings.length > 0) return corners.filter((corner) => insidePolygon(corner, other))
    return corners.length > 0 && insidePolygon(corners[0]!, other) ? corners : []
  }
  return [...within(polygon, clip), ...within(clip, polygon), ...crossings]
}

/** What is left of some polygons, which stand for `whole`. If the clip cuts none of them, its curves stay exact. */
const clipPolygons = (polygons: readonly Path[], whole: Extremes, clip: Path): Extremes =>
  polygons.every((polygon) => isUncut(polygon, clip))
    ? whole
    : { points: polygons.flatMap((polygon) => overlapCorners(polygon, clip)), curves: [] }

/** What a clip leaves of all that lies between some extremes. */
export const clipExtremes = (extremes: Extremes, clip: Path): Extremes =>
  clipPolygons([polygonRound(extremes)], extremes, clip)

/** The ink of a line as polygons: a band along each stretch, and a disc at each point. */
function strokesOf(path: Path, reach: number): readonly Path[] {
  const stretches = sidesOf(path).slice(1)
  if (reach === 0) return stretches
  const disc = everyFiveDegrees().map((direction) => pointScale(reach, direction))
  const bands = stretches.map(([from, to]) => {
    const [x, y] = pointScale(reach, normalizeV(pointSub(to, from)))
    return [pointAdd(from, [-y, x]), pointAdd(to, [-y, x]), pointAdd(to, [y, -x]), pointAdd(from, [y, -x])]
  })
  return [...bands, ...path.map((centre) => disc.map((point) => pointAdd(centre, point)))]
}

/** What a clip leaves of a shape that has been transformed. */
export function clipShape(shape: Shape, lineWidth: number, matrix: Matrix, clip: Path): Extremes {
  const outline = frameOf(shape) ?? outlineOf(shape, unchanged)
  const polygons = (isLine(shape) ? strokesOf(outline, lineWidth / 2) : [outline]).map((path) =>
    path.map((point) => transformPoint(matrix, point)),
  )
  return clipPolygons(polygons, transformExtremes(matrix, extremesOfShape(shape, lineWidth)), clip)
}
