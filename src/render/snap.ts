// Where edges are moved onto the grid of pixels, so that they come out sharp.

import type { Path } from '../core/geometry/point.js'
import { transformPoint, type Matrix } from './pen.js'

/** Added before rounding, so that a tie goes the same way whatever error the sums that led to it picked up. */
export const tieBreak = 1e-5

/** The nearest line between pixels. */
export const snap = (coordinate: number): number => Math.round(coordinate + tieBreak)

/** Whether a transform keeps level lines level or plumb. */
export const isUpright = ({ a, b, c, d }: Matrix): boolean => a * b === 0 && c * d === 0

/** A hairline in pixels. A square one has only level and plumb stretches, and is drawn with square corners and ends. */
export type Hairline = { readonly path: Path; readonly width: number; readonly isSquare: boolean }

/** Whether the stretch of a path that starts at a point is level or plumb, and at least a pixel long. */
function runsUpright(path: Path, index: number, { a, b, c, d }: Matrix): boolean {
  if (index < 0 || index + 1 >= path.length) return false
  const x = path[index + 1]![0] - path[index]![0]
  const y = path[index + 1]![1] - path[index]![1]
  const across = Math.abs(a * x + c * y)
  const down = Math.abs(b * x + d * y)
  return across + down >= 1 && across * down < tieBreak
}

/** Where a path's first level or plumb stretch starts, or -1. */
export function firstUprightIn(path: Path, matrix: Matrix): number {
  for (let index = 0; index < path.length - 1; index++) if (runsUpright(path, index, matrix)) return index
  return -1
}

/** Places a hairline so that its level and plumb stretches fill whole pixels. The other points keep their distance. */
export function placeHairline(local: Path, matrix: Matrix, wanted: number): Hairline {
  const path = local.map((point) => transformPoint(matrix, point))
  const first = firstUprightIn(local, matrix)
  if (first < 0) return { path, width: wanted, isSquare: false }
  const width = Math.round(wanted) || 1
  const shift = (coordinate: number): number => snap(coordinate - width / 2) + width / 2 - coordinate
  let anchor = path[first]!
  return {
    path: path.map((point, index) => {
      if (runsUpright(local, index, matrix) || runsUpright(local, index - 1, matrix)) anchor = point
      return [point[0] + shift(anchor[0]), point[1] + shift(anchor[1])]
    }),
    width,
    isSquare: local.slice(1).every((_, index) => runsUpright(local, index, matrix)),
  }
}
