// Sums up each confirmed world, for the relay to compare with other players' sums.

import { checksum, mix, type KnownSums } from '../checksum.js'
import { toDigits } from '../wire/digits.js'
import { framesPerSecond, maxMarksLength, type Check } from '../wire/messages.js'
import type { Played } from './timeline.js'

export type Checker = {
  /** The sum of every world so far. Once two machines differ, their sums go on differing. */
  readonly sum: number
  /** How many worlds that is. The first world is step 0. */
  readonly steps: number
  /** The second that is under way. */
  readonly current: Check
  readonly unsent: readonly Check[]
}

/** This only saves work: the sums are the same with it and without. */
let known: KnownSums = new WeakMap()

function withWorld({ sum, steps, current, unsent }: Checker, world: unknown): Checker {
  const next = mix(sum, checksum(world, known))
  const marks = current.marks.length < maxMarksLength ? current.marks + toDigits(next, 2) : current.marks
  return { sum: next, steps: steps + 1, current: { ...current, marks }, unsent }
}

export const newChecker = (firstWorld: unknown): Checker =>
  withWorld({ sum: 0, steps: 0, current: { kind: 'check', second: 0, step: 0, marks: '' }, unsent: [] }, firstWorld)

export function withFrame<W>(checker: Checker, { frame, worlds }: Played<W>): Checker {
  const summed = worlds.reduce(withWorld, checker)
  if ((frame + 1) % framesPerSecond !== 0) return summed
  // A faulty game may change its world in place, which only a fresh look would show.
  known = new WeakMap()
  const current: Check = { kind: 'check', second: summed.current.second + 1, step: summed.steps, marks: '' }
  return { ...summed, current, unsent: [...summed.unsent, summed.current] }
}
