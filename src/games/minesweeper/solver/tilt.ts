// On a large board the counts of layouts span thousands of orders of magnitude, which no number can hold.
// Multiplying each count by some `odds` once for each of its mines changes no probability, since every whole layout has
// the same number of mines. The right odds make the counts that matter the largest, and the rest can be rounded away.

import type { Spend } from './budget.js'
import { negligible, sum, zeros, type Tally } from './tally.js'

/** The odds at which the groups and the free cells would, left to themselves, hold about this many mines. */
export function balancedOdds(tallies: readonly Tally[], free: number, mines: number, spend: Spend): number {
  const varied = tallies.filter(({ counts }) => counts.length > 1)
  const beyondFewest = mines - sum(tallies.map(({ fewest }) => fewest))
  let low = 1e-20
  let high = 1e20
  for (let round = 0; round < 24; round++) {
    const odds = Math.sqrt(low * high)
    let expected = (free * odds) / (1 + odds)
    for (const tally of varied) {
      spend(10 * tally.counts.length)
      const { counts } = tilt(odds, tally)
      expected += sum(counts.map((count, extra) => count * extra)) / sum(counts)
    }
    if (expected < beyondFewest) low = odds
    else high = odds
  }
  return Math.sqrt(low * high)
}

/** The tally with each count multiplied by the odds once for each mine, and the largest made 1. */
export function tilt(odds: number, { fewest, counts }: Tally): Tally {
  // The power of the odds may itself overflow, so each value is held as a number and a count of huge factors.
  const huge = 1e100
  const values = zeros(counts.length)
  const factors = zeros(counts.length)
  let power = 1
  let powerFactors = 0
  let top = -1
  counts.forEach((count, extra) => {
    let value = count / huge
    let factor = powerFactors
    for (value *= power; value >= huge; factor++) value /= huge
    for (; value > 0 && value < 1; factor--) value *= huge
    values[extra] = value
    factors[extra] = factor
    const larger = top < 0 || factor > factors[top]! || (factor === factors[top] && value > values[top]!)
    if (value > 0 && larger) top = extra
    for (power *= odds; power >= huge; powerFactors++) power /= huge
    for (; power < 1; powerFactors--) power *= huge
  })
  const relative = (value: number, extra: number): number => {
    const below = factors[top]! - factors[extra]!
    return Math.max(negligible, (value / values[top]!) * ([1, 1 / huge, 1 / huge / huge][below] ?? 0))
  }
  return { fewest, counts: values.map((value, extra) => (value === 0 ? 0 : relative(value, extra))) }
}

/** The tilted tally of the free cells, which no clue touches, from `fewest` to `most` mines. */
export function freeTally(odds: number, free: number, fewest: number, most: number): Tally {
  const counts = zeros(most - fewest + 1)
  const peak = Math.min(most, Math.max(fewest, Math.floor(((free + 1) * odds) / (1 + odds))))
  counts[peak - fewest] = 1
  for (let mines = peak; mines < most; mines++) {
    counts[mines + 1 - fewest] = Math.max(negligible, counts[mines - fewest]! * gain(mines, free, odds))
  }
  for (let mines = peak - 1; mines >= fewest; mines--) {
    counts[mines - fewest] = Math.max(negligible, counts[mines + 1 - fewest]! / gain(mines, free, odds))
  }
  return { fewest, counts }
}

/** By how much the tilted count of layouts of the free cells grows with one more mine. */
const gain = (mines: number, free: number, odds: number): number => (odds * (free - mines)) / (mines + 1)
