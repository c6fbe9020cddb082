// What a body does when it is against something: the velocity nearest to the one it wants that nothing blocks.

import { detV, dotV, magV, pointSub, type Point, type Vector } from 'sheen'
import { along } from './body.js'
import { flushWith, isCeiling, isGround, secondsTo, type Contact } from './contact.js'

/** A way to go on, and the one or two surfaces that make it so. */
type Deflection = { readonly at: Point; readonly velocity: Vector; readonly against: readonly Contact[] }

/** How fast a velocity goes into a surface. */
const approach = (velocity: Vector, contact: Contact): number =>
  dotV(pointSub(contact.velocity, velocity), contact.normal)

/** Under gravity, ground pushes straight up and walls straight across: a body neither slips on one nor climbs the other. */
const pushOf = (normal: Vector, hasGravity: boolean): Vector =>
  !hasGravity || isCeiling(normal) ? normal : isGround(normal) ? [0, 1] : [Math.sign(normal[0]), 0]

function alongOne(at: Point, wanted: Vector, contact: Contact, hasGravity: boolean): Deflection {
  const push = pushOf(contact.normal, hasGravity)
  const velocity = along(wanted, approach(wanted, contact) / dotV(push, contact.normal), push)
  return { at: flushWith(at, contact), velocity, against: [contact] }
}

/** Wedged between two surfaces, a body goes where their corner goes: nowhere, unless they move. */
function betweenTwo(at: Point, a: Contact, b: Contact): Deflection {
  const turn = detV(a.normal, b.normal)
  const speedA = dotV(a.velocity, a.normal)
  const speedB = dotV(b.velocity, b.normal)
  const velocity: Vector = [
    0 + (speedA * b.normal[1] - speedB * a.normal[1]) / turn,
    0 + (speedB * a.normal[0] - speedA * b.normal[0]) / turn,
  ]
  const isSquare = dotV(a.normal, b.normal) === 0
  return { at: isSquare ? flushWith(flushWith(at, a), b) : at, velocity, against: [a, b] }
}

/** The best way on from some contacts. There is none for a body that is being crushed. */
export function deflect(
  at: Point,
  wanted: Vector,
  contacts: readonly Contact[],
  hasGravity: boolean,
): Deflection | undefined {
  const blocks = (way: Deflection, contact: Contact): boolean => secondsTo(contact, way.at, way.velocity) < Infinity
  const isOpen = (way: Deflection): boolean => !contacts.some((contact) => blocks(way, contact))
  const change = ({ velocity }: Deflection): number => magV(pointSub(velocity, wanted))
  const slides = contacts
    .filter((contact) => approach(wanted, contact) > 0)
    .map((contact) => alongOne(at, wanted, contact, hasGravity))
  const open = [{ at, velocity: wanted, against: [] }, ...slides.toSorted((a, b) => change(a) - change(b))].find(isOpen)
  if (open) return open
  for (const way of slides) {
    const first = way.against[0]!
    for (const second of contacts) {
      if (approach(way.velocity, second) <= 0 || Math.abs(detV(first.normal, second.normal)) < 1e-9) continue
      const wedged = betweenTwo(at, first, second)
      if (blocks(way, second) && isOpen(wedged)) return wedged
    }
  }
  return undefined
}
