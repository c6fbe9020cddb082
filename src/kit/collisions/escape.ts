import { magV, pointSub, type Point } from 'sheen'
import { along, slack, still, type Body } from './body.js'
import { blockersNear, type Blocker } from './contact.js'
import { gapTo, heightOver } from './obstacle.js'
import type { Solids } from './solids.js'

/** Enough to get out from under about ten tiles. */
const mostTries = 400

/**
 * The nearest place where a body overlaps no solid, or its own place if it is buried too deep. Leaving each tile by the
 * shortest way would push it sideways at every join, so this tries all the ways out, nearest first.
 */
export function nearestFreePlace(body: Body, solids: Solids): Point {
  const isInside = ({ obstacle }: Blocker): boolean => gapTo(obstacle, body.at).distance < -slack
  if (!blockersNear(body, body.at, still, [0, 0], solids).some(isInside)) return body.at
  const pending = [{ at: body.at, away: 0 }]
  const seen = new Set<string>()
  for (let tries = 0; tries < mostTries && pending.length > 0; tries++) {
    const { at } = pending.pop()!
    const [deepest] = blockersNear(body, at, still, [0, 0], solids)
      .map(({ solid, obstacle }) => ({ solid, obstacle, gap: gapTo(obstacle, at) }))
      .filter(({ solid, gap }) => !solid.oneWay && gap.distance < -slack)
      .toSorted((a, b) => a.gap.distance - b.gap.distance)
    if (!deepest) return at
    const { obstacle, gap } = deepest
    const exits = obstacle.faces.map((face) => along(at, obstacle.radius - heightOver(face, at), face.normal))
    for (const exit of [...exits, along(at, -gap.distance, gap.normal)]) {
      const key = `${Math.round((2 * exit[0]) / slack)} ${Math.round((2 * exit[1]) / slack)}`
      if (!seen.has(key)) pending.push({ at: exit, away: magV(pointSub(exit, body.at)) })
      seen.add(key)
    }
    pending.sort((a, b) => b.away - a.away)
  }
  return body.at
}
