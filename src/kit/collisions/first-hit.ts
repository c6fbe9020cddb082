import * as O from 'fp-ts/lib/Option.js'
import { dotV, pointScale, pointSub, type Point, type Vector } from 'sheen'
import { along, slack, still, type Body } from './body.js'
import {
  blockersNear,
  checkMove,
  contactsAt,
  flushWith,
  legSeconds,
  secondsTo,
  thickened,
  type Blocker,
} from './contact.js'
import { gapTo } from './obstacle.js'
import { without, type Solid, type SolidIn, type Solids } from './solids.js'

/** A meeting with a solid: the way its surface faces, where the moving body was, and how far into the move it came. */
export type Hit<S = Solid> = {
  readonly solid: S
  readonly normal: Vector
  readonly at: Point
  readonly seconds: number
}

/**
 * The first solid that a body meets in some seconds at its `velocity`, however fast that is. Solids with a `velocity`
 * move too. A body that starts inside a solid hits it at once. A `radius` of 0 makes a ray, for a line of sight.
 * @example
 * const bullet: Body = { at: [0, 0], radius: 2, velocity: [4000, 0] }
 * O.toUndefined(firstHit(1, [{ at: [100, 0], size: [4, 50] }], bullet))?.at // => [96, 0]
 */
export function firstHit<const T extends Solids>(seconds: number, solids: T, body: Body): O.Option<Hit<SolidIn<T>>> {
  checkMove(seconds, body)
  const others = without(body, solids)
  const shape = thickened(body)
  const velocity = body.velocity ?? still
  const leg = legSeconds(seconds, velocity)
  let from = 0
  do {
    const until = Math.min(seconds, from + leg)
    const at = along(body.at, from, velocity)
    const near = blockersNear(shape, at, pointScale(until - from, velocity), [from, until], others)
    const hit = (from === 0 ? hitAtStart(at, near) : undefined) ?? hitAmong(near, at, velocity, until - from)
    if (hit) return O.some({ ...hit, seconds: from + hit.seconds } as Hit<SolidIn<T>>)
    from = until
  } while (from < seconds)
  return O.none
}

/** The solid that the body is deepest in, if it is in any. */
function hitAtStart(at: Point, blockers: readonly Blocker[]): Hit | undefined {
  const [deepest] = blockers
    .map(({ solid, obstacle }) => ({ solid, ...gapTo(obstacle, at) }))
    .filter(({ solid, distance }) => !solid.oneWay && distance < -4 * slack)
    .toSorted((a, b) => a.distance - b.distance)
  return deepest && { solid: deepest.solid, normal: deepest.normal, at, seconds: 0 }
}

/** The first of some blockers to be met within `most` seconds. */
export function hitAmong(blockers: readonly Blocker[], from: Point, velocity: Vector, most: number): Hit | undefined {
  const times = blockers.map((blocker) => secondsTo(blocker, from, velocity))
  const seconds = times.reduce((soonest, time) => Math.min(soonest, time), Infinity)
  if (seconds > most) return undefined
  const at = along(from, seconds, velocity)
  const met = blockers.filter((_, index) => times[index]! < Infinity).map((blocker) => after(seconds, blocker))
  const contact = contactsAt(at, met).find((side) => dotV(pointSub(velocity, side.velocity), side.normal) < 0)
  if (contact) return { solid: contact.solid, normal: contact.normal, at: flushWith(at, contact), seconds }
  // So far from the origin, rounding errors are larger than the slack.
  const { solid, obstacle } = after(seconds, blockers[times.indexOf(seconds)]!)
  return { solid, normal: gapTo(obstacle, at).normal, at, seconds }
}

/** A blocker as it stands some seconds later. */
export function after(seconds: number, blocker: Blocker): Blocker {
  if (blocker.velocity === still) return blocker
  const { corners, faces, radius } = blocker.obstacle
  const move = (point: Point): Point => along(point, seconds, blocker.velocity)
  const moved = faces.map(({ from, to, normal }) => ({ from: move(from), to: move(to), normal }))
  return { ...blocker, obstacle: { corners: corners.map(move), faces: moved, radius } }
}
