import * as O from 'fp-ts/lib/Option.js'
import { pointSub, unitVectorAtAngle, type Bounds } from 'sheen'
import { along, still, type Body } from './body.js'
import { touchingPairs } from './pairs.js'
import { slide } from './slide.js'
import { solidsIn, type Solids } from './solids.js'
import { wayOut } from './touch.js'

/** Parting one pair may press another together, so the crowd is gone over several times. */
const rounds = 3

/** Its multiples never point the same way twice. */
const goldenAngle = 2.399963229728653

/**
 * A crowd whose bodies have pushed each other apart, but never into or through a solid. Only `at` changes. Call it in
 * every update: a tight heap takes a few to come loose.
 * @example spreadOut([], [{ at: [0, 0], radius: 5 }, { at: [6, 0], radius: 5 }]).map(({ at }) => at) // => [[-2, 0], [8, 0]]
 */
export function spreadOut<B extends Body>(solids: Solids, bodies: readonly B[]): readonly B[] {
  // A push takes no time, so a moving solid stays where it is.
  const walls = (area: Bounds) => solidsIn(area, 0, 0, solids).map((solid) => ({ ...solid, velocity: still }))
  let crowd = bodies
  for (let round = 0; round < rounds; round++) {
    const places = partedPlaces(crowd)
    if (crowd.every(({ at }, index) => at === places[index])) break
    crowd = crowd.map((body, index) => {
      if (body.at === places[index]) return body
      return { ...body, at: slide(1, walls, { ...body, velocity: pointSub(places[index]!, body.at) }).body.at }
    })
  }
  return crowd
}

/** Where each body would be if, pair by pair, both gave way by half. */
function partedPlaces(bodies: readonly Body[]): readonly Body['at'][] {
  const moving = bodies.map((body, index) => ({ ...body, index }))
  for (const [a, b] of touchingPairs(moving)) {
    // Bodies on one spot would all leave it along one line.
    if (a.at[0] === b.at[0] && a.at[1] === b.at[1]) b.at = along(b.at, 1e-3, unitVectorAtAngle(goldenAngle * b.index))
    const out = O.toUndefined(wayOut(a, b))
    if (out) [a.at, b.at] = [along(a.at, 0.5, out), along(b.at, -0.5, out)]
  }
  return moving.map(({ at }) => at)
}
