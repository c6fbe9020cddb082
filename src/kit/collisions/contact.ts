// One moving body and the solids near it.

import { dotV, magV, pointSub, type Point, type Vector } from 'sheen'
import { along, areaAt, areaOf, slack, still, sweptArea, type Body } from './body.js'
import {
  cornersOf,
  edgesOf,
  entryTo,
  gapTo,
  heightOver,
  isBox,
  normalOf,
  obstacleFor,
  radiusOf,
  type Obstacle,
} from './obstacle.js'
import { solidsIn, type Solid, type Solids } from './solids.js'

/** A solid, and the places where it would overlap the moving body. */
export type Blocker = { readonly solid: Solid; readonly obstacle: Obstacle; readonly velocity: Vector }

/** A side of a blocker that the body is against. `distance` is what rounding has left between them. */
export type Contact = Blocker & { readonly normal: Vector; readonly distance: number }

/** A surface is ground if it is no steeper than about 45 degrees. */
export const isGround = (normal: Vector): boolean => normal[1] >= 0.7

export const isCeiling = (normal: Vector): boolean => normal[1] <= -0.7

/** The body, with a hair of thickness if it has none. A true point would slip down the join between two tiles. */
export function thickened(body: Body): Body {
  const hair = 2 * slack
  if (isBox(body) || radiusOf(body) >= hair || cornersOf(body).length > 2) return body
  const corners = cornersOf(body).flatMap(([x, y]) =>
    [-hair, hair].flatMap((across) => [-hair, hair].map((up): Point => [x + across, y + up])),
  )
  return { at: body.at, corners }
}

/** Refuses a move that could never end. */
export function checkMove(seconds: number, body: Body, gravity = 0): void {
  const { left, right, bottom, top } = areaOf(body)
  if (!Number.isFinite(left + right + bottom + top + seconds * (magV(body.velocity ?? still) + gravity)))
    throw new Error('A moving body has NaN or Infinity for a number; look for a division by 0 or a missing value.')
  if (seconds < 0) throw new Error(`A body cannot move for ${seconds} seconds; give 0 or more.`)
}

/** The time to look ahead at once. A long move goes in legs, so that it asks only for the solids along its way. */
export function legSeconds(seconds: number, velocity: Vector): number {
  const legLength = 128
  const mostLegs = 1000
  return Math.max(legLength / magV(velocity), seconds / mostLegs)
}

/** What a body at a place may meet on a move between two times. The obstacles are as they stand at the first. */
export function blockersNear(
  body: Body,
  at: Point,
  motion: Vector,
  [from, until]: readonly [from: number, until: number],
  solids: Solids,
): readonly Blocker[] {
  return solidsIn(sweptArea(areaAt(at, body), motion), from, until, solids).map((solid) => {
    const velocity = solid.velocity ?? still
    return { solid, velocity, obstacle: obstacleFor(body, solid, along(solid.at, from, velocity)) }
  })
}

/** The sides of a blocker that the body is against: none, one, or two where corner meets corner. */
function contactsWith(blocker: Blocker, at: Point): readonly Contact[] {
  const { obstacle, solid, velocity } = blocker
  const gap = gapTo(obstacle, at)
  if (gap.distance > 2 * slack || (solid.oneWay && gap.distance < -2 * slack)) return []
  const sides =
    obstacle.radius > 0 || gap.distance < -2 * slack
      ? [gap]
      : obstacle.faces
          .map((face) => ({ normal: face.normal, distance: heightOver(face, at) }))
          .filter(({ distance }) => distance >= -2 * slack)
  return sides
    .filter(({ normal }) => !solid.oneWay || isTopOf(solid, normal))
    .map(({ normal, distance }) => ({ solid, obstacle, velocity, normal, distance }))
}

/** A platform's corners do not count as its top, or a round body would catch on those between its tiles. */
function isTopOf(solid: Solid, normal: Vector): boolean {
  const edges = edgesOf(cornersOf(solid))
  return normal[1] > 0 && (edges.length === 0 || edges.some((edge) => dotV(normalOf(edge), normal) > 1 - 1e-9))
}

/**
 * The seconds until a body runs into a blocker, or Infinity. A path that goes no deeper than `slack` only brushes past,
 * which is why the joins between tiles catch nothing.
 */
export function secondsTo(blocker: Blocker, at: Point, velocity: Vector): number {
  const { obstacle, solid } = blocker
  const closing = pointSub(velocity, blocker.velocity)
  const gap = gapTo(obstacle, at)
  if (gap.distance <= -slack) return !solid.oneWay && dotV(closing, gap.normal) < -1e-12 * magV(closing) ? 0 : Infinity
  if (entryTo(obstacle, -slack, at, closing) === Infinity) return Infinity
  const seconds = gap.distance <= 0 ? 0 : entryTo(obstacle, 0, at, closing)
  if (!solid.oneWay || seconds === Infinity) return seconds
  const tops = contactsWith(blocker, along(at, seconds, closing))
  return tops.some(({ normal }) => dotV(closing, normal) < 0) ? seconds : Infinity
}

/** The contacts with some blockers. Whole faces come before mere corners, and nearer solids before further ones. */
export function contactsAt(at: Point, blockers: readonly Blocker[]): readonly Contact[] {
  if (blockers.length === 1) return contactsWith(blockers[0]!, at)
  const ranked = blockers
    .map((blocker) => ({ sides: contactsWith(blocker, at), away: magV(pointSub(blocker.solid.at, at)) }))
    .sort((a, b) => a.sides.length - b.sides.length || a.away - b.away)
  // Here a loop is several times as quick as `flatMap`.
  const contacts: Contact[] = []
  for (const { sides } of ranked) contacts.push(...sides)
  return contacts
}

/** The place, moved by a rounding error so that the body lies exactly against a surface. */
export const flushWith = (at: Point, { distance, normal }: Contact): Point =>
  Math.abs(distance) <= 2 * slack ? along(at, -distance, normal) : at
