import earcut from 'earcut'
import { turn } from '../../core/geometry/line-geometry.js'
import type { Path, Point } from '../../core/geometry/point.js'

/** Whether a polygon turns only one way, and only once round. */
export function isConvex(path: Path): boolean {
  let turnsLeft = false
  let turnsRight = false
  let reversals = 0
  let heading = 0
  for (let index = 0; index <= path.length && path.length > 3; index++) {
    const from = path[index % path.length]!
    const to = path[(index + 1) % path.length]!
    const bend = turn(from, to, path[(index + 2) % path.length]!)
    turnsLeft ||= bend > 0
    turnsRight ||= bend < 0
    // A corner that is given twice would hide its turn.
    if (to[0] === from[0] && to[1] === from[1]) return false
    if ((to[0] - from[0]) * heading < 0) reversals++
    heading = to[0] - from[0] || heading
  }
  return !(turnsLeft && turnsRight) && reversals <= 2
}

/** Whether two edges that are not neighbours cross or touch. */
function meetsItself(path: Path): boolean {
  const spans = (p: Point, q: Point, r: Point, s: Point, axis: 0 | 1): boolean =>
    Math.min(p[axis], q[axis]) <= Math.max(r[axis], s[axis]) && Math.min(r[axis], s[axis]) <= Math.max(p[axis], q[axis])
  for (let first = 0; first < path.length; first++) {
    for (let second = first + 2; second < path.length - (first === 0 ? 1 : 0); second++) {
      const p = path[first]!
      const q = path[first + 1]!
      const r = path[second]!
      const s = path[(second + 1) % path.length]!
      if (!spans(p, q, r, s, 0) || !spans(p, q, r, s, 1)) continue
      if (turn(p, q, r) * turn(p, q, s) <= 0 && turn(r, s, p) * turn(r, s, q) <= 0) return true
    }
  }
  return false
}

/** The search for crossings grows with the square of this. */
const maxCorners = 100

const known = new WeakMap<Path, Path | undefined>()

/** A polygon as corners of triangles, three by three. Undefined if it crosses itself or has very many corners. */
export function trianglesOf(polygon: Path): Path | undefined {
  if (polygon.length > maxCorners) return undefined
  if (!known.has(polygon)) {
    const path = polygon.filter(
      (point, index) => point[0] !== polygon.at(index - 1)![0] || point[1] !== polygon.at(index - 1)![1],
    )
    const numbers: number[] = []
    for (const point of path) numbers.push(point[0], point[1])
    known.set(polygon, meetsItself(path) ? undefined : earcut(numbers).map((index) => path[index]!))
  }
  return known.get(polygon)
}
