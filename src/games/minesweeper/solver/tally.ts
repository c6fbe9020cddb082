import type { Spend } from './budget.js'

/** How many layouts there are with `fewest` mines, with one more, and so on. Often only the proportions are kept. */
export type Tally = { readonly fewest: number; readonly counts: readonly number[] }

export const mostIn = ({ fewest, counts }: Tally): number => fewest + counts.length - 1

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

/** A list of zeros that the engine stores as fractions from the start, which keeps the loops over it fast. */
export function zeros(length: number): number[] {
  const values = [0.5]
  values.pop()
  for (let index = 0; index < length; index++) values.push(0)
  return values
}

/** The tally of two parts of the board together. */
export function multiply(a: Tally, b: Tally, spend: Spend): Tally {
  spend(a.counts.length * b.counts.length + 20)
  const counts = zeros(a.counts.length + b.counts.length - 1)
  for (let i = 0; i < a.counts.length; i++) {
    for (let j = 0; j < b.counts.length; j++) counts[i + j]! += a.counts[i]! * b.counts[j]!
  }
  return { fewest: a.fewest + b.fewest, counts }
}

/** The tally of layouts that are in any one of these. */
export function addTallies(tallies: readonly Tally[]): Tally {
  const fewest = Math.min(...tallies.map((tally) => tally.fewest))
  const counts = zeros(Math.max(...tallies.map(mostIn)) - fewest + 1)
  for (const tally of tallies) tally.counts.forEach((count, extra) => (counts[tally.fewest - fewest + extra]! += count))
  return { fewest, counts }
}

/** Too small to matter, yet large enough that a product of two is not rounded to 0, which would mean impossible. */
export const negligible = 1e-150

/** Scales the values, in place, so that the largest is 1 and none that is above 0 falls below `floor`. */
export function rescale(values: number[], floor = negligible): number[] {
  let largest = 0
  for (let index = 0; index < values.length; index++) if (values[index]! > largest) largest = values[index]!
  for (let index = 0; index < values.length; index++) {
    if (values[index]! > 0) values[index] = Math.max(floor, values[index]! / largest)
  }
  return values
}

/** A chance from the weights for and against. It is exactly 0 or 1 only when one of them is nothing at all. */
export function chanceFrom(weightFor: number, weightAgainst: number): number {
  if (weightFor === 0 || weightAgainst === 0) return weightFor === 0 ? 0 : 1
  return Math.min(1 - Number.EPSILON, Math.max(negligible, weightFor / (weightFor + weightAgainst)))
}

/** The number of ways to put these mines in these cells. */
export function choose(cells: number, mines: number): number {
  let ways = mines < 0 || mines > cells ? 0 : 1
  for (let placed = 0; placed < Math.min(mines, cells - mines); placed++)
    ways = (ways * (cells - placed)) / (placed + 1)
  return ways
}
