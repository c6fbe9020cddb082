import { dotV, pointScale, type Point, type Vector } from 'sheen'
import { along, slack, still, type Body } from './body.js'
import {
  blockersNear,
  checkMove,
  contactsAt,
  isCeiling,
  isGround,
  legSeconds,
  secondsTo,
  thickened,
  type Contact,
} from './contact.js'
import { deflect } from './deflect.js'
import { nearestFreePlace } from './escape.js'
import { after, hitAmong, type Hit } from './first-hit.js'
import { without, type Solid, type SolidIn, type Solids } from './solids.js'

/** The end of a `slide`: the body with its new `at` and `velocity`, and what it pressed against on the way. */
export type Slid<B, S = Solid> = {
  readonly body: B
  readonly hits: readonly Hit<S>[]
  readonly onGround: boolean
  readonly onWall: boolean
  readonly onCeiling: boolean
}

/** A move ends early after this many changes of direction. */
const mostBumps = 64

/** A little more than the steepest ground falls for each unit across. */
const steepestSlope = 1.05

/**
 * Moves a body for some seconds at its `velocity`, sliding along whatever is in the way. No speed takes it through a
 * solid, and if it starts inside one it is first put at the nearest free place. With `gravity`, in units a second each
 * second, it also falls, stands still on slopes, keeps to them as it walks, and rides solids that have a `velocity`.
 * @example
 * const floor: Solid = { at: [0, -10], size: [400, 20] }
 * const { body, onGround } = slide(1, [floor], { at: [0, 50], size: [16, 16], velocity: [30, 0] }, { gravity: 900 })
 * const landed = [body.at[1], body.velocity, onGround] // => [8, [30, 0], true]
 */
export function slide<B extends Body & { readonly velocity: Vector }, const T extends Solids>(
  seconds: number,
  solids: T,
  body: B,
  { gravity = 0 }: { readonly gravity?: number } = {},
): Slid<B, SolidIn<T>> {
  checkMove(seconds, body, gravity)
  const others = without(body, solids)
  const shape = thickened(body)
  const start = nearestFreePlace(shape, others)
  const own = along(body.velocity ?? still, -seconds, [0, gravity])
  const hasGravity = gravity > 0
  const footing = hasGravity ? groundBelow(shape, start, 2 * slack, 0, others) : undefined
  const carry = footing?.solid.velocity ?? still
  const wanted: Vector = [own[0] + carry[0], own[1]]
  let { at, velocity, hits } = travel(seconds, others, shape, start, wanted, hasGravity)

  if (footing && own[1] <= 0) {
    // Walking downhill, over a crest or on a sinking lift would otherwise be a series of little falls.
    const climbed = Math.max(0, at[1] - start[1] - carry[1] * seconds)
    const drop = steepestSlope * Math.abs(at[0] - start[0]) + climbed + 2 * slack
    const ground = groundBelow(shape, at, drop, seconds, others)
    if (ground) [at, hits] = [ground.at, withHits([ground], hits)]
  }

  const onGround = hits.some(({ normal }) => isGround(normal))
  if (hasGravity) velocity = [velocity[0] === wanted[0] ? own[0] : velocity[0], onGround ? 0 : velocity[1]]
  return {
    body: { ...body, at, velocity },
    hits: hits as readonly Hit<SolidIn<T>>[],
    onGround,
    onWall: hits.some(({ normal }) => !isGround(normal) && !isCeiling(normal)),
    onCeiling: hits.some(({ normal }) => isCeiling(normal)),
  }
}

/** The ground within some distance under a body, with every solid held where it is at `seconds`. */
function groundBelow(body: Body, at: Point, distance: number, seconds: number, solids: Solids): Hit | undefined {
  const near = blockersNear(body, at, [0, -distance], [seconds, seconds], solids)
  const held = near.map(({ solid, obstacle }) => ({ solid, obstacle, velocity: still }))
  const hit = hitAmong(held, at, [0, -1], distance)
  return hit && isGround(hit.normal) ? { solid: hit.solid, normal: hit.normal, at: hit.at, seconds } : undefined
}

type Travel = { readonly at: Point; readonly velocity: Vector; readonly hits: readonly Hit[] }

/** Goes from one contact to the next until the time is up. */
function travel(
  seconds: number,
  solids: Solids,
  body: Body,
  start: Point,
  wanted: Vector,
  hasGravity: boolean,
): Travel {
  let at = start
  let velocity = wanted
  let hits: readonly Hit[] = []
  for (let now = 0, bumps = 0; now < seconds && bumps < mostBumps;) {
    const until = Math.min(seconds, now + legSeconds(seconds, velocity))
    const near = blockersNear(body, at, pointScale(until - now, velocity), [now, until], solids)
    const free = near.reduce((soonest, blocker) => Math.min(soonest, secondsTo(blocker, at, velocity)), Infinity)
    at = along(at, Math.min(free, until - now), velocity)
    if (free > until - now) {
      now = until
      continue
    }
    now += free
    bumps++
    const contacts = contactsAt(
      at,
      near.map((blocker) => after(free, blocker)),
    )
    const way = deflect(at, wanted, contacts, hasGravity)
    const pressed = way ? contacts.filter((contact) => isPressed(contact, way.against, contacts)) : contacts
    at = way?.at ?? at
    velocity = way?.velocity ?? still
    hits = withHits(
      pressed.map(({ solid, normal }) => ({ solid, normal, at, seconds: now })),
      hits,
    )
    if (!way) break
  }
  return { at, velocity, hits }
}

/** A body that is stopped by one tile presses just as much on the next, unless it meets only that one's corner. */
const isPressed = (contact: Contact, against: readonly Contact[], all: readonly Contact[]): boolean =>
  against.includes(contact) ||
  (against.some(({ normal }) => dotV(normal, contact.normal) > 1 - 1e-12) &&
    all.every((other) => other === contact || other.solid !== contact.solid))

/** Adds the hits that are new. A function may make its solids afresh each time, so they are told apart by place. */
function withHits(added: readonly Hit[], hits: readonly Hit[]): readonly Hit[] {
  const same = (p: Point, q: Point): boolean => p[0] === q[0] && p[1] === q[1]
  const isNew = ({ solid, normal }: Hit): boolean =>
    !hits.some((hit) => same(hit.solid.at, solid.at) && same(hit.normal, normal))
  return [...hits, ...added.filter(isNew)]
}
