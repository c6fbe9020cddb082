import type { Body } from './body.js'
import { boxTreeOf, forEachMeeting } from './box-tree.js'
import { shapesTouch } from './touch.js'

const mostPairs = 5_000_000

/**
 * Every two bodies of a list that touch, or with two lists, every body of the first with each of the second that it
 * touches. The pairs come in the order of the lists. It is quick enough for thousands of bodies in every frame.
 * @example
 * const ships: Body[] = [{ at: [0, 0], radius: 10 }, { at: [90, 0], radius: 10 }]
 * const rocks: Body[] = [{ at: [95, 5], size: [8, 8] }]
 * touchingPairs(ships, rocks) // => [[ships[1], rocks[0]]]
 */
export function touchingPairs<A extends Body, B extends Body = A>(
  bodies: readonly A[],
  others?: readonly B[],
): readonly (readonly [A, B])[] {
  const partners: readonly Body[] = others ?? bodies
  const tree = boxTreeOf(bodies)
  // Each pair is kept as one number, which sorts quickly.
  const found: number[] = []
  forEachMeeting(tree, others ? boxTreeOf(others) : tree, (i, j) => {
    const first = others || i < j ? i : j
    const second = i + j - first
    if (shapesTouch(bodies[first]!, partners[second]!)) found.push(first * partners.length + second)
    if (found.length > mostPairs)
      throw new Error(`More than ${mostPairs} pairs of bodies touch; spread them out or use fewer.`)
  })
  const pairs: (readonly [A, B])[] = []
  for (const pair of new Float64Array(found).sort()) {
    const first = Math.floor(pair / partners.length)
    pairs.push([bodies[first]!, partners[pair - first * partners.length] as B])
  }
  return pairs
}
