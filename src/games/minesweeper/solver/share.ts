// Groups share no cells, but they do share the mines: the more one takes, the fewer are left for the others.

import * as O from 'fp-ts/lib/Option.js'
import type { Spend } from './budget.js'
import { chanceFrom, choose, mostIn, multiply, rescale, sum, zeros, type Tally } from './tally.js'
import { freeTally, tilt } from './tilt.js'

/** The mines still to be placed, the cells that no clue touches, and the odds to tilt by (1 for none). */
export type Remainder = { readonly mines: number; readonly free: number; readonly odds: number }

type Sharing = {
  /** For each tally, the relative chance of each of its numbers of mines. */
  readonly shares: readonly (readonly number[])[]
  /** The chance of a mine in a cell that no clue touches. */
  readonly freeRisk: number
}

/** A share this small changes no answer, and can still be divided by a group's count of layouts. */
const smallestShare = 1e-24

/** How the mines are likely to be shared among the groups and the free cells, or `none` if they cannot be. */
export function shareMines(tallies: readonly Tally[], remainder: Remainder, spend: Spend): O.Option<Sharing> {
  const { mines, free, odds } = remainder
  const leaves = tallies.map((tally) =>
    odds === 1 ? { fewest: tally.fewest, counts: rescale([...tally.counts]) } : tilt(odds, tally),
  )

  // Tallies are multiplied in pairs, then pairs of pairs, until one is left for all the groups together.
  const levels: (readonly Tally[])[] = [leaves]
  while (levels.at(-1)!.length > 1) levels.push(pairUp(levels.at(-1)!, spend))
  const all = levels.at(-1)![0] ?? { fewest: 0, counts: [1] }

  const fewestFree = Math.max(0, mines - mostIn(all))
  const mostFree = Math.min(free, mines - all.fewest)
  if (fewestFree > mostFree) return O.none
  const rest = zeros(all.counts.length)
  let mined = 0
  let clear = 0
  let total = 0
  freeTally(odds, free, fewestFree, mostFree).counts.forEach((count, extra) => {
    const inFree = fewestFree + extra
    const weight = count * all.counts[mines - inFree - all.fewest]!
    rest[mines - inFree - all.fewest] = count
    mined += weight * inFree
    clear += weight * (free - inFree)
    total += weight
  })
  if (total === 0) return O.none

  // Back down the levels, each tally learns the weight of the whole board outside it.
  let outsides: readonly (readonly number[])[] = [rest]
  for (const level of levels.slice(0, -1).reverse()) {
    const above = outsides
    outsides = level.map((_, index) => absorb(level[index ^ 1], above[index >> 1]!, spend))
  }
  const shares = leaves.map(({ counts }, index) =>
    rescale(
      counts.map((count, extra) => count * outsides[index]![extra]!),
      smallestShare,
    ),
  )
  return O.some({ shares, freeRisk: chanceFrom(mined, clear) })
}

function pairUp(tallies: readonly Tally[], spend: Spend): Tally[] {
  const pairs: Tally[] = []
  for (let index = 0; index + 1 < tallies.length; index += 2) {
    const pair = multiply(tallies[index]!, tallies[index + 1]!, spend)
    rescale(pair.counts as number[])
    pairs.push(pair)
  }
  if (tallies.length % 2 === 1) pairs.push(tallies.at(-1)!)
  return pairs
}

/** From the weights outside a pair to the weights outside one half of it, given the other half. */
function absorb(partner: Tally | undefined, outside: readonly number[], spend: Spend): readonly number[] {
  if (!partner) return outside
  const { counts } = partner
  const weights = zeros(outside.length - counts.length + 1)
  spend(weights.length * counts.length + 20)
  for (let own = 0; own < weights.length; own++) {
    let weight = 0
    for (let other = 0; other < counts.length; other++) weight += counts[other]! * outside[own + other]!
    weights[own] = weight
  }
  return rescale(weights)
}

/** How many whole layouts there are. It may be Infinity. */
export function countLayouts(tallies: readonly Tally[], { mines, free }: Remainder, spend: Spend): number {
  const all = tallies.reduce((product, tally) => multiply(product, tally, spend), { fewest: 0, counts: [1] })
  return sum(all.counts.map((count, extra) => (count === 0 ? 0 : count * choose(free, mines - all.fewest - extra))))
}
