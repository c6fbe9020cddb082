// A "Line" is endless and passes through two points. A "Seg" stops at them.

import * as O from 'fp-ts/lib/Option.js'
import { isBetween, pointAdd, pointScale, pointSub, type Point } from './point.js'
import { detV, dotV } from './vector.js'

const along = (p1: Point, p2: Point, fraction: number): Point => pointAdd(p1, pointScale(fraction, pointSub(p2, p1)))

/** Twice the area of a triangle: positive if the way from `p` by `q` to `r` turns left, and negative if right. */
export const turn = (p: Point, q: Point, r: Point): number =>
  (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

/**
 * A quick way to rule out a hit: true when both ends of a segment lie beyond the same side of a box.
 * False does not mean that they meet.
 * @example segClearsBox([5, 0], [9, 3], [-1, -1], [1, 1]) // => true
 */
export const segClearsBox = (p1: Point, p2: Point, lowerLeft: Point, upperRight: Point): boolean =>
  ([0, 1] as const).some(
    (axis) => Math.max(p1[axis], p2[axis]) < lowerLeft[axis] || Math.min(p1[axis], p2[axis]) > upperRight[axis],
  )

/**
 * How far along a line its closest point to `p` is: 0 at `p1`, 1 at `p2`, and beyond them outside. 0 if `p1` is `p2`.
 * @example closestPointOnLineParam([0, 0], [10, 0], [5, 3]) // => 0.5
 */
export function closestPointOnLineParam(p1: Point, p2: Point, p: Point): number {
  const direction = pointSub(p2, p1)
  const lengthSquared = dotV(direction, direction)
  return lengthSquared === 0 ? 0 : dotV(pointSub(p, p1), direction) / lengthSquared
}

/**
 * The point of a line that is closest to `p`.
 * @example closestPointOnLine([0, 0], [10, 0], [5, 3]) // => [5, 0]
 */
export const closestPointOnLine = (p1: Point, p2: Point, p: Point): Point =>
  along(p1, p2, closestPointOnLineParam(p1, p2, p))

/** Where two lines cross, if `accepts` likes how far along each that is. */
function crossing(
  p1: Point,
  p2: Point,
  p3: Point,
  p4: Point,
  accepts: (alongFirst: number, alongSecond: number) => boolean,
): O.Option<Point> {
  const first = pointSub(p2, p1)
  const second = pointSub(p4, p3)
  const gap = pointSub(p3, p1)
  const determinant = detV(first, second)
  if (determinant === 0) return O.none
  const alongFirst = detV(gap, second) / determinant
  return accepts(alongFirst, detV(gap, first) / determinant) ? O.some(along(p1, p2, alongFirst)) : O.none
}

const isOnSegment = (fraction: number): boolean => fraction >= 0 && fraction <= 1

/**
 * Where the line through `p1` and `p2` crosses the line through `p3` and `p4`. Parallel lines give `none`.
 * @example intersectLineLine([0, 0], [1, 1], [4, 0], [4, 1]) // => { _tag: 'Some', value: [4, 4] }
 */
export const intersectLineLine = (p1: Point, p2: Point, p3: Point, p4: Point): O.Option<Point> =>
  crossing(p1, p2, p3, p4, () => true)

/** Where the segment from `p1` to `p2` crosses the line through `p3` and `p4`. Touching at an end counts. */
export const intersectSegLine = (p1: Point, p2: Point, p3: Point, p4: Point): O.Option<Point> =>
  crossing(p1, p2, p3, p4, isOnSegment)

/** Where two segments cross. Touching at an end counts; lying along each other does not. */
export const intersectSegSeg = (p1: Point, p2: Point, p3: Point, p4: Point): O.Option<Point> =>
  crossing(p1, p2, p3, p4, (first, second) => isOnSegment(first) && isOnSegment(second))

/**
 * Where a segment crosses the horizontal line at `y`. A horizontal segment gives `none`.
 * @example intersectSegHorzLine([0, 0], [4, 4], 1) // => { _tag: 'Some', value: [1, 1] }
 */
export function intersectSegHorzLine([x1, y1]: Point, [x2, y2]: Point, y: number): O.Option<Point> {
  return y1 !== y2 && isBetween(y, y1, y2) ? O.some([x1 + ((y - y1) * (x2 - x1)) / (y2 - y1), y]) : O.none
}

/** Where a segment crosses the horizontal segment at `y` between two values of x, given in either order. */
export function intersectSegHorzSeg(p1: Point, p2: Point, y: number, xFrom: number, xTo: number): O.Option<Point> {
  const isPointOnIt = p1[0] === p2[0] && p1[1] === y && p2[1] === y
  const hit = isPointOnIt ? O.some(p1) : intersectSegHorzLine(p1, p2, y)
  return O.isSome(hit) && isBetween(hit.value[0], xFrom, xTo) ? hit : O.none
}

const flip = ([x, y]: Point): Point => [y, x]

/** Where a segment crosses the vertical line at `x`. A vertical segment gives `none`. */
export const intersectSegVertLine = (p1: Point, p2: Point, x: number): O.Option<Point> =>
  O.map(flip)(intersectSegHorzLine(flip(p1), flip(p2), x))

/** Where a segment crosses the vertical segment at `x` between two values of y, given in either order. */
export const intersectSegVertSeg = (p1: Point, p2: Point, x: number, yFrom: number, yTo: number): O.Option<Point> =>
  O.map(flip)(intersectSegHorzSeg(flip(p1), flip(p2), x, yFrom, yTo))
