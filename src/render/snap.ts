// Where edges are moved onto the grid of pixels, so that they come out sharp.

import type { Path, Point } from '../core/geometry/point.js'
import { transformPoint, type Matrix } from './pen.js'

/** Added before rounding, so that a tie goes the same way whatever error the sums that led to it picked up. */
export const tieBreak = 1e-5

/** The nearest line between pixels. */
export const snap = (coordinate: number): number => Math.round(coordinate + tieBreak)

/** Whether a transform keeps level lines level or plumb. */
export const isUpright = ({ a, b, c, d }: Matrix): boolean => a * b === 0 && c * d === 0

/** A hairline in pixels. A square one has only level and plumb stretches, and is drawn with square corners and ends. */
export type Hairline = { readonly path: Path; readonly width: number; readonly isSquare: boolean }

/** Places a hairline so that its level and plumb stretches fill whole pixels. The other points keep their distance. */
export function placeHairline(local: Path, matrix: Matrix, wanted: number): Hairline {
  const path = local.map((point) => transformPoint(matrix, point))
  const runsUpright = (from: Point, to: Point = from): boolean => {
    const across = Math.abs(to[0] - from[0])
    const down = Math.abs(to[1] - from[1])
    return across + down >= 1 && across * down < tieBreak
  }
  const startsRun = (point: Point, index: number): boolean => runsUpright(point, path[index + 1])
  let anchor = path.find(startsRun)
  if (!anchor) return { path, width: wanted, isSquare: false }
  const width = Math.round(wanted) || 1
  const shift = (coordinate: number): number => snap(coordinate - width / 2) + width / 2 - coordinate
  return {
    path: path.map((point, index) => {
      if (startsRun(point, index) || runsUpright(point, path[index - 1])) anchor = point
      return [point[0] + shift(anchor![0]), point[1] + shift(anchor![1])]
    }),
    width,
    isSquare: path.slice(0, -1).every(startsRun),
  }
}
