// Browsers refuse deeply nested SVG, so any depth of clips is reduced to a few polygons.

import { turn } from '../../core/geometry/line-geometry.js'
import type { Path, Point } from '../../core/geometry/point.js'
import { samePath } from '../fast/same-node.js'
import { boundsOfPath, cornersOfBounds } from '../inspect/geometry.js'
import { groupFolder, type Group } from '../pen.js'

/** What a chain of groups comes to: its fades, outermost first, and the polygons that a shape must be inside. */
type FlatGroup = {
  readonly fades: readonly Group[]
  readonly convex: Path | undefined
  readonly concave: readonly Path[]
}

/** Past this many different concave clips round one shape, further ones clip to their bounding boxes. */
const maxConcaveClips = 32

/** Corners this close to an edge count as on it, so that repeated cuts do not pile up corners. */
const tolerance = 0.01

const cornerAt = (path: Path, index: number): Point => path[index % path.length]!

const distance = (p: Point, q: Point): number => Math.hypot(q[0] - p[0], q[1] - p[1])

/** A convex polygon's corners in the order that has its inside at positive turns, or undefined if it is not convex. */
function asConvex(path: Path): Path | undefined {
  const corners = path.filter((corner, index) => distance(corner, cornerAt(path, index + 1)) > 1e-9)
  if (corners.length < 3) return []
  let total = 0
  let absolute = 0
  corners.forEach((p, index) => {
    const q = cornerAt(corners, index + 1)
    const r = cornerAt(corners, index + 2)
    const angle = Math.atan2(turn(p, q, r), (q[0] - p[0]) * (r[0] - q[0]) + (q[1] - p[1]) * (r[1] - q[1]))
    total += angle
    absolute += Math.abs(angle)
  })
  if (Math.abs(absolute - 2 * Math.PI) > 1e-6 || Math.abs(total) < Math.PI) return undefined
  return total > 0 ? corners : corners.reverse()
}

/** The overlap of two convex polygons: the first, cut along each edge of the second. */
function overlap(subject: Path, cutter: Path): Path {
  if (cutter.length === 0) return []
  return cutter.reduce((corners: Path, from, edge) => {
    const to = cornerAt(cutter, edge + 1)
    const slack = -tolerance * distance(from, to)
    if (corners.every((corner) => turn(from, to, corner) >= slack)) return corners
    return corners.flatMap((p, index): Point[] => {
      const q = cornerAt(corners, index + 1)
      const here = turn(from, to, p)
      const next = turn(from, to, q)
      const kept = here >= 0 ? [p] : []
      const share = here / (here - next)
      return here * next < 0 ? [...kept, [p[0] + share * (q[0] - p[0]), p[1] + share * (q[1] - p[1])]] : kept
    })
  }, subject)
}

function extend(flat: FlatGroup, group: Group): FlatGroup {
  const { clip } = group
  if (!clip) return { ...flat, fades: [...flat.fades, group] }
  if (flat.concave.some((known) => samePath(known, clip))) return flat
  const convex =
    asConvex(clip) ?? (flat.concave.length < maxConcaveClips ? undefined : cornersOfBounds(boundsOfPath(clip)))
  if (!convex) return { ...flat, concave: [...flat.concave, clip] }
  return { ...flat, convex: flat.convex ? overlap(flat.convex, convex) : convex }
}

/** Gives a function that flattens groups, and does the work for each group only once. */
export const groupFlattener = (): ((group: Group | undefined) => FlatGroup) =>
  groupFolder({ fades: [], convex: undefined, concave: [] }, extend)
