// A quick answer to whether two convex shapes are near, after Gilbert, Johnson and Keerthi. Take every point of one from
// every point of the other: the differences form a convex shape, whose distance from the origin is the gap between them.
// A few of its corners are enough to find that distance, so the shape is never built.

import { clamp, detV, dotV, type Vector } from 'sheen'
import type { Body } from './body.js'

/** The corner of a body's polygon that lies furthest in a direction, measured from `at`. */
function furthest(body: Body, x: number, y: number): Vector {
  if ('corners' in body) {
    let best = body.corners[0]!
    for (const corner of body.corners) if ((corner[0] - best[0]) * x + (corner[1] - best[1]) * y > 0) best = corner
    return best
  }
  if ('radius' in body) return [0, 0]
  return [Math.abs(body.size[0]) * (x < 0 ? -0.5 : 0.5), Math.abs(body.size[1]) * (y < 0 ? -0.5 : 0.5)]
}

/** The corner of the differences that lies furthest against a direction. */
function cornerAgainst(direction: Vector, a: Body, b: Body): Vector {
  const ofA = furthest(a, -direction[0], -direction[1])
  const ofB = furthest(b, direction[0], direction[1])
  return [a.at[0] - b.at[0] + ofA[0] - ofB[0], a.at[1] - b.at[1] + ofA[1] - ofB[1]]
}

function nearestToOrigin(from: Vector, to: Vector): Vector {
  const x = to[0] - from[0]
  const y = to[1] - from[1]
  const share = clamp(0, 1, -(from[0] * x + from[1] * y) / (x * x + y * y) || 0)
  return [from[0] + share * x, from[1] + share * y]
}

const mostSteps = 64

/** Whether the polygons of two bodies come within some distance. A circle's polygon is its centre. */
export function withinReach(reach: number, a: Body, b: Body): boolean {
  let first = cornerAgainst([a.at[0] - b.at[0], a.at[1] - b.at[1]], a, b)
  let second = first
  let nearest = first
  for (let step = 0; step < mostSteps; step++) {
    const distance = Math.sqrt(dotV(nearest, nearest))
    if (distance <= reach) return true
    const third = cornerAgainst(nearest, a, b)
    if (dotV(nearest, third) > reach * distance) return false
    const turn = detV(first, second)
    const isRoundOrigin = dotV(nearest, third) < 0 && turn * detV(second, third) > 0 && turn * detV(third, first) > 0
    if (isRoundOrigin) return true
    const byFirst = nearestToOrigin(first, third)
    const bySecond = nearestToOrigin(second, third)
    const keepsFirst = dotV(byFirst, byFirst) <= dotV(bySecond, bySecond)
    nearest = keepsFirst ? byFirst : bySecond
    if (keepsFirst) second = third
    else first = third
  }
  // Only rounding keeps the search from ending, and then the shapes are as near as it has found.
  return Math.sqrt(dotV(nearest, nearest)) <= reach
}
