import * as O from 'fp-ts/lib/Option.js'
import type { Vector } from 'sheen'
import { along, areaOf, areasMeet, slack, still, type Body } from './body.js'
import { gapTo, obstacleFor, radiusOf } from './obstacle.js'
import { withinReach } from './within-reach.js'

/**
 * Whether two bodies overlap or lie flush against each other.
 * @example touches({ at: [0, 0], size: [20, 20] }, { at: [14, 0], radius: 5 }) // => true
 */
export const touches = (a: Body, b: Body): boolean => areasMeet(areaOf(a), areaOf(b)) && shapesTouch(a, b)

/** Whether two bodies touch, given that the boxes round them do. */
export function shapesTouch(a: Body, b: Body): boolean {
  const reach = radiusOf(a) + radiusOf(b) + slack
  if ('corners' in a || 'corners' in b) return withinReach(reach, a, b)
  if (!('radius' in a || 'radius' in b)) return true
  const across = Math.max(0, Math.abs(a.at[0] - b.at[0]) - halfSide(a, 0) - halfSide(b, 0))
  const up = Math.max(0, Math.abs(a.at[1] - b.at[1]) - halfSide(a, 1) - halfSide(b, 1))
  return across * across + up * up <= reach * reach
}

const halfSide = (body: Exclude<Body, { corners: unknown }>, axis: 0 | 1): number =>
  'radius' in body ? 0 : Math.abs(body.size[axis]) / 2

/**
 * The shortest move that takes the first body out of the second, or `none` if they are apart or only flush.
 * @example wayOut({ at: [12, 0], radius: 5 }, { at: [0, 0], size: [20, 20] }) // => O.some([3, 0])
 */
export function wayOut(body: Body, other: Body): O.Option<Vector> {
  if (!areasMeet(areaOf(body), areaOf(other))) return O.none
  const { distance, normal } = gapTo(obstacleFor(body, other), body.at)
  return distance < -slack ? O.some(along(still, -distance, normal)) : O.none
}
