// Every question about two bodies becomes a question about one point. Grow the second body by the shape of the first
// (their Minkowski difference): the bodies overlap just when the first one's `at` is inside the result.

import {
  clamp,
  closestPointOnLineParam,
  convexHull,
  detV,
  dotV,
  magV,
  normalizeV,
  pointAdd,
  pointNegate,
  pointSub,
  type Path,
  type Point,
  type Vector,
} from 'sheen'
import { cached } from '../cached.js'
import { along, slack, type Body } from './body.js'

/** A side of a polygon. Its `normal` points out and has length 1. */
type Face = { readonly from: Point; readonly to: Point; readonly normal: Vector }

/** All within `radius` of a convex polygon, which has no faces if it is a single point. */
export type Obstacle = { readonly corners: Path; readonly faces: readonly Face[]; readonly radius: number }

/** How far a point is outside an obstacle (negative inside), and the direction that leads away soonest. */
type Gap = { readonly distance: number; readonly normal: Vector }

/** Every slope of a map has the same corners, and they are asked for several times in each move. */
const hulls = new WeakMap<Path, Path>()

/** A body's polygon, measured from its `at`, in the order of `convexHull`. */
export function cornersOf(body: Body): Path {
  if ('corners' in body) return cached(hulls, body.corners, () => convexHull(body.corners))
  if ('radius' in body) return [[0, 0]]
  const x = Math.abs(body.size[0]) / 2
  const y = Math.abs(body.size[1]) / 2
  const box: Path = [[-x, -y], [x, -y], [x, y], [-x, y]] // prettier-ignore
  return x > 0 && y > 0 ? box : convexHull(box)
}

export const radiusOf = (body: Body): number => ('radius' in body && !('corners' in body) ? Math.abs(body.radius) : 0)

export const edgesOf = (corners: Path): readonly Vector[] =>
  corners.length < 2 ? [] : corners.map((corner, index) => pointSub(corners[(index + 1) % corners.length]!, corner))

export const normalOf = (edge: Vector): Vector => normalizeV([edge[1], 0 - edge[0]])

const halfOf = (edge: Vector): number => (edge[0] > 0 || (edge[0] === 0 && edge[1] > 0) ? 0 : 1)

/** Negative if the first edge comes earlier on a walk round a hull, and 0 if they point the same way. */
function compareEdges(a: Vector | undefined, b: Vector | undefined): number {
  if (!a || !b) return a ? -1 : 1
  return halfOf(a) - halfOf(b) || detV(b, a)
}

/** The places where `body` would overlap `other`, if `other` were at `place`. */
export function obstacleFor(body: Body, other: Body, place: Point = other.at): Obstacle {
  const obstacle =
    isBox(body) && isBox(other) ? boxObstacle(body.size, other.size, place) : anyObstacle(body, other, place)
  if (!obstacle.corners.every((corner) => Number.isFinite(corner[0] + corner[1] + obstacle.radius)))
    throw new Error('A body has NaN or Infinity for a number; look for a division by 0 or a missing value.')
  return obstacle
}

/** Whether a body is a box with some width and some height. */
export const isBox = (body: Body): body is Body & { readonly size: Point } =>
  !('corners' in body || 'radius' in body) && body.size[0] > 0 && body.size[1] > 0

const [down, right, up, left]: readonly [Vector, Vector, Vector, Vector] = [[0, -1], [1, 0], [0, 1], [-1, 0]] // prettier-ignore

/** Two boxes make a bigger box. `anyObstacle` gives the same, but most of a game's time would go on it. */
function boxObstacle(own: Point, theirs: Point, place: Point): Obstacle {
  const x = own[0] / 2 + theirs[0] / 2
  const y = own[1] / 2 + theirs[1] / 2
  const a: Point = [place[0] - x, place[1] - y]
  const b: Point = [place[0] + x, place[1] - y]
  const c: Point = [place[0] + x, place[1] + y]
  const d: Point = [place[0] - x, place[1] + y]
  const faces = [
    { from: a, to: b, normal: down },
    { from: b, to: c, normal: right },
    { from: c, to: d, normal: up },
    { from: d, to: a, normal: left },
  ]
  return { corners: [a, b, c, d, a], faces, radius: 0 }
}

/** Walks round both hulls at once, always taking the edge that turns least. */
function anyObstacle(body: Body, other: Body, place: Point): Obstacle {
  const own = 'corners' in body ? convexHull(body.corners.map(pointNegate)) : cornersOf(body)
  const theirs = cornersOf(other)
  const ownEdges = edgesOf(own)
  const theirEdges = edgesOf(theirs)
  const corners = [pointAdd(place, pointAdd(own[0]!, theirs[0]!))]
  const faces: Face[] = []
  for (let i = 0, j = 0; i < ownEdges.length || j < theirEdges.length;) {
    const order = compareEdges(ownEdges[i], theirEdges[j])
    const normal = normalOf(order < 0 ? ownEdges[i]! : theirEdges[j]!)
    if (order <= 0) i++
    // Unlike `order >= 0`, this ends the walk even if a corner is NaN.
    if (!(order < 0)) j++
    const to = pointAdd(place, pointAdd(own[i % own.length]!, theirs[j % theirs.length]!))
    faces.push({ from: corners[faces.length]!, to, normal })
    corners.push(to)
  }
  return { corners, faces, radius: radiusOf(body) + radiusOf(other) }
}

/** How far a point is in front of the endless line of a face. */
export const heightOver = ({ from, normal }: Face, point: Point): number =>
  (point[0] - from[0]) * normal[0] + (point[1] - from[1]) * normal[1]

export function gapTo({ corners, faces, radius }: Obstacle, point: Point): Gap {
  let highest: Gap = { distance: -Infinity, normal: [0, 1] }
  for (const face of faces) {
    const distance = heightOver(face, point)
    // Of two equal ways out, the upward one suits a game with gravity.
    if (distance > highest.distance || (distance === highest.distance && face.normal[1] > highest.normal[1]))
      highest = { distance, normal: face.normal }
  }
  if (faces.length > 2 && highest.distance <= 0) return { distance: highest.distance - radius, normal: highest.normal }
  let away = pointSub(point, corners[0]!)
  for (const { from, to } of faces) {
    const nearest = along(from, clamp(0, 1, closestPointOnLineParam(from, to, point)), pointSub(to, from))
    const other = pointSub(point, nearest)
    if (dotV(other, other) < dotV(away, away)) away = other
  }
  const distance = magV(away)
  // A corner that is level with its face, as at the join between two tiles, acts as part of the face.
  return distance === 0 || distance - highest.distance <= 2 * slack
    ? { distance: Math.max(0, highest.distance) - radius, normal: highest.normal }
    : { distance: distance - radius, normal: normalizeV(away) }
}

/** Whether a point is between the ends of a face, seen along its normal. */
const spans = ({ from, to, normal }: Face, point: Point): boolean =>
  detV(normal, pointSub(point, from)) >= 0 && detV(normal, pointSub(point, to)) <= 0

/** How many times `motion` takes a point from outside to `margin` from an obstacle. Infinity if it never gets there. */
export function entryTo(obstacle: Obstacle, margin: number, point: Point, motion: Vector): number {
  const reach = obstacle.radius + margin
  return reach > 0 ? roundedEntry(obstacle, reach, point, motion) : sharpEntry(obstacle, reach, point, motion)
}

/** A point is in a convex polygon from when it has gone behind the last face until it comes out of the first. */
function sharpEntry({ faces }: Obstacle, reach: number, point: Point, motion: Vector): number {
  let enters = 0
  let leaves = Infinity
  for (const face of faces) {
    const height = heightOver(face, point) - reach
    const approach = -dotV(motion, face.normal)
    if (approach > 0) enters = Math.max(enters, height / approach)
    else if (approach < 0) leaves = Math.min(leaves, height / approach)
    else if (height > 0) return Infinity
  }
  return enters <= leaves ? enters : Infinity
}

function roundedEntry({ corners, faces }: Obstacle, reach: number, point: Point, motion: Vector): number {
  let first = Infinity
  for (const face of faces) {
    const height = heightOver(face, point)
    const approach = -dotV(motion, face.normal)
    if (approach <= 0 || height < 0) continue
    const time = Math.max(0, height - reach) / approach
    if (time < first && spans(face, along(point, time, motion))) first = time
  }
  const length = magV(motion)
  for (const corner of corners) {
    const toCorner = pointSub(corner, point)
    const ahead = dotV(motion, toCorner) / length
    const aside = Math.abs(detV(motion, toCorner)) / length
    if (ahead > 0 && aside <= reach)
      first = Math.min(first, Math.max(0, ahead - Math.sqrt((reach - aside) * (reach + aside))) / length)
  }
  return first
}
