// Gives a shape its new outline, once it is known how far out each of its edges has to move.

import type { Path, Point } from '../../core/geometry/point.js'
import type { Pen } from '../pen.js'
import type { Edges } from './edges.js'

/** For each edge: how many pixels out it moves, and whether another shape touches it. */
export type Moves = { readonly move: Float64Array; readonly isShared: Uint8Array }

/** A pen that stretches a box, whose edges start at `first`. */
export function stretched(pen: Pen, { x, y, distance }: Edges, { move }: Moves, first: number): Pen {
  const height = distance[first]! + distance[first + 2]!
  const width = distance[first + 1]! + distance[first + 3]!
  const bottom = move[first]! / height
  const right = move[first + 1]! / width
  const top = move[first + 2]! / height
  const left = move[first + 3]! / width
  const wider = { ...pen }
  wider.a *= 1 + left + right
  wider.b *= 1 + left + right
  wider.c *= 1 + bottom + top
  wider.d *= 1 + bottom + top
  wider.e += ((right - left) * (x[first + 1]! - x[first]!) + (top - bottom) * (x[first + 3]! - x[first]!)) / 2
  wider.f += ((right - left) * (y[first + 1]! - y[first]!) + (top - bottom) * (y[first + 3]! - y[first]!)) / 2
  return wider
}

/** The corners, in pixels, of a polygon whose edges are those from `first` up to `end`. */
export function widened(
  { x, y, outX, outY, length }: Edges,
  { move, isShared }: Moves,
  first: number,
  end: number,
): Path {
  /** One end of a moved edge. Beside an edge that all can see, the move starts late, so that nothing pokes out. */
  function endOf(corner: number, edge: number, beside: number, farCorner: number): Point {
    const inset = move[edge] === 0 ? 0 : move[beside]! > 0 ? -1 : isShared[beside] ? 0 : Math.min(2, length[edge]! / 2)
    const share = inset / length[edge]! || 0
    return [
      x[corner]! + outX[edge]! * move[edge]! + (x[farCorner]! - x[corner]!) * share,
      y[corner]! + outY[edge]! * move[edge]! + (y[farCorner]! - y[corner]!) * share,
    ]
  }

  const corners: Point[] = []
  for (let after = first, before = end - 1; after < end; before = after++) {
    const sine = outX[before]! * outY[after]! - outY[before]! * outX[after]!
    const isSharp = outX[before]! * outX[after]! + outY[before]! * outY[after]! < -0.01
    if (move[before] === 0 && move[after] === 0) {
      corners.push([x[after]!, y[after]!])
    } else if (isSharp || Math.abs(sine) < 0.5) {
      // The two moved lines would meet far away.
      corners.push(
        endOf(after, before, after, before),
        endOf(after, after, before, after + 1 < end ? after + 1 : first),
      )
    } else {
      corners.push([
        x[after]! + (move[before]! * outY[after]! - move[after]! * outY[before]!) / sine,
        y[after]! + (move[after]! * outX[before]! - move[before]! * outX[after]!) / sine,
      ])
    }
  }
  return corners
}
