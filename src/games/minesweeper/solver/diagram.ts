// Layouts are too many to list, but after some boxes are filled, all that matters for the rest is how many mines each
// unfinished clue has so far. That is a *state*. Each layout is a path through the states, one *step* for each box.

import type { Box } from './boxes.js'
import type { Spend } from './budget.js'
import type { Clue } from './clues.js'

/** Every way to fill some boxes, as a graph. State 0 is the start, and steps only ever lead to higher states. */
export type Diagram = {
  /** Three numbers for each step: the state it leaves, the state it reaches, and the mines it puts in its box. */
  readonly steps: readonly number[]
  /** Where each box's steps begin, and then where the last box's end. */
  readonly firstSteps: readonly number[]
  /** For each state, the fewest and the most mines on a path to it. */
  readonly fewest: readonly number[]
  readonly most: readonly number[]
  /** The states in which every clue is met, each with the value that it gives to the imagined number, if any. */
  readonly ends: readonly { readonly state: number; readonly value: number }[]
}

/** The work of one step, against that of one multiplication. */
const stepCost = 20

export function diagramOf(boxes: readonly Box[], clues: readonly Clue[], spend: Spend): Diagram {
  const { units, bases } = digitsFor(boxes, clues, spend)
  const room = clues.map(({ cells }) => cells.length)
  const steps: number[] = []
  const firstSteps = [0]
  const fewest = [0]
  const most = [0]
  // A state is written as one number, its key, with a digit for each unfinished clue.
  let keys = [0]

  for (const box of boxes) {
    let perMine = 0
    let finished = 0
    for (const index of box.clues) {
      const clue = clues[index]!
      room[index]! -= box.cells.length
      perMine += units[index]!
      if (room[index] === 0 && clue.least === clue.most) finished += clue.most * units[index]!
    }
    const firstNew = fewest.length
    const nextKeys: number[] = []
    // Searching a short list is quicker than making a map.
    const lookup = keys.length > 12 ? new Map<number, number>() : undefined

    for (let at = 0; at < keys.length; at++) {
      const key = keys[at]!
      const from = firstNew - keys.length + at
      let low = 0
      let high = box.cells.length
      for (const index of box.clues) {
        const upper = Math.floor(key / units[index]!)
        const placed = upper - Math.floor(upper / bases[index]!) * bases[index]!
        low = Math.max(low, clues[index]!.least - placed - room[index]!)
        high = Math.min(high, clues[index]!.most - placed)
      }
      for (let mines = low; mines <= high; mines++) {
        const nextKey = key - finished + mines * perMine
        let found = lookup ? (lookup.get(nextKey) ?? -1) : nextKeys.indexOf(nextKey)
        if (found < 0) {
          found = nextKeys.push(nextKey) - 1
          lookup?.set(nextKey, found)
          fewest.push(fewest[from]! + mines)
          most.push(most[from]! + mines)
        }
        const to = firstNew + found
        fewest[to] = Math.min(fewest[to]!, fewest[from]! + mines)
        most[to] = Math.max(most[to]!, most[from]! + mines)
        steps.push(from, to, mines)
      }
    }
    spend((stepCost * (steps.length - firstSteps.at(-1)!)) / 3)
    firstSteps.push(steps.length)
    keys = nextKeys
  }

  const imaginedUnit = units[clues.findIndex((clue) => clue.least < clue.most)] ?? 1
  const ends = keys.map((key, at) => ({ state: fewest.length - keys.length + at, value: key / imaginedUnit }))
  return { steps, firstSteps, fewest, most, ends }
}

/** Gives each clue a digit of the key: its base, and what one unit of it is worth. Finished clues hand theirs on. */
function digitsFor(boxes: readonly Box[], clues: readonly Clue[], spend: Spend): { units: number[]; bases: number[] } {
  const room = clues.map(({ cells }) => cells.length)
  const digitOf = clues.map(() => -1)
  const bases: number[] = []
  const spare: number[] = []
  for (const box of boxes) {
    for (const index of box.clues) {
      if (digitOf[index]! >= 0) continue
      const digit = (digitOf[index] = spare.pop() ?? bases.push(1) - 1)
      bases[digit] = Math.max(bases[digit]!, clues[index]!.most + 1)
    }
    for (const index of box.clues) {
      room[index]! -= box.cells.length
      if (room[index] === 0 && clues[index]!.least === clues[index]!.most) spare.push(digitOf[index]!)
    }
  }
  const units = [1]
  for (const base of bases) units.push(units.at(-1)! * base)
  // So many unfinished clues that keys would not be exact means far more states than any budget allows.
  if (units.at(-1)! > Number.MAX_SAFE_INTEGER) spend(Infinity)
  return { units: digitOf.map((digit) => units[digit]!), bases: digitOf.map((digit) => bases[digit]!) }
}
