// The extremes of what a clip lets through. Where two polygons overlap, each corner of the overlap is a corner of one
// that lies in the other, or a crossing of their sides.

import * as O from 'fp-ts/lib/Option.js'
import { convexHull } from '../../core/geometry/convex-hull.js'
import { intersectSegSeg } from '../../core/geometry/line-geometry.js'
import { clamp, range } from '../../core/geometry/numbers.js'
import type { Path, Point, Vector } from '../../core/geometry/point.js'
import type { Shape } from '../../core/picture/picture.js'
import { transformPoint, type Matrix } from '../pen.js'
import { directionAt, extremesOfShape, pointsOf, transformExtremes, type Extremes } from './extremes.js'
import { boundsOfPath, frameOf, insidePolygon, isLine, outlineOf, unchanged } from './geometry.js'

/** A polygon round some extremes, with a corner for every 5 degrees of a curve. */
const polygonRound = (extremes: Extremes): Path =>
  convexHull(
    pointsOf(
      extremes,
      range(extremes.curves.length > 0 ? 72 : 0).map((step): Vector => directionAt(step / 18)),
    ),
  )

const sidesOf = (path: Path): readonly (readonly [Point, Point])[] =>
  path.map((corner, index) => [path.at(index - 1)!, corner])

/** Puts right the rounding that takes a crossing off an upright or level side. */
function onSide([x, y]: Point, side: Path): Point {
  const { left, right, bottom, top } = boundsOfPath(side)
  return [clamp(left, right, x), clamp(bottom, top, y)]
}

/** The corners of the overlap of a polygon and a clip. A polygon with two corners is a line. */
function overlapCorners(polygon: Path, clip: Path): Path {
  const corners = polygon.filter((corner) => insidePolygon(corner, clip))
  for (const corner of clip) if (insidePolygon(corner, polygon)) corners.push(corner)
  const edges = sidesOf(clip)
  for (const side of sidesOf(polygon)) {
    for (const edge of edges) {
      const crossing = intersectSegSeg(...side, ...edge)
      if (O.isSome(crossing)) corners.push(onSide(onSide(crossing.value, side), edge))
    }
  }
  return corners
}

/** What is left of some polygons, which stand for `whole`. If the clip cuts none of them, its curves stay exact. */
function clipPolygons(polygons: readonly Path[], whole: Extremes, clip: Path): Extremes {
  const overlaps = polygons.map((polygon) => overlapCorners(polygon, clip))
  const isUncut = (polygon: Path, index: number): boolean =>
    overlaps[index]!.length === polygon.length && polygon.every((corner, at) => corner === overlaps[index]![at])
  return polygons.every(isUncut) ? whole : { points: overlaps.flat(), curves: [] }
}

/** What a clip leaves of all that lies between some extremes. */
export const clipExtremes = (extremes: Extremes, clip: Path): Extremes =>
  clipPolygons([polygonRound(extremes)], extremes, clip)

/** What a clip leaves of a shape that has been transformed. */
export function clipShape(shape: Shape, lineWidth: number, matrix: Matrix, clip: Path): Extremes {
  const outline = frameOf(shape) ?? outlineOf(shape, unchanged)
  const strokes = (): readonly Path[] =>
    sidesOf(outline)
      .slice(1)
      .map((path) => polygonRound(extremesOfShape({ kind: 'line', path }, lineWidth)))
  const polygons = (isLine(shape) ? strokes() : [outline]).map((path) =>
    path.map((point) => transformPoint(matrix, point)),
  )
  return clipPolygons(polygons, transformExtremes(matrix, extremesOfShape(shape, lineWidth)), clip)
}
