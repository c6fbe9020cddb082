// Knowing that a cell is safe is not yet a reason. The reason is the fewest numbers that would break if it were a mine.

import { orderedBoxes } from '../solver/boxes.js'
import type { Spend } from '../solver/budget.js'
import { clueAt, type Clue } from '../solver/clues.js'
import { diagramOf } from '../solver/diagram.js'
import { isOpen, mark, markedAround, type Place, type Sheet } from '../solver/sheet.js'

/** A proof that needs more numbers than this is of no use to a person. */
const maxNumbers = 128

/** Numbers that together prove a cell safe, none of them spare, nearest first. There may be no such few numbers. */
export function proofOfSafety(place: Place, sheet: Sheet, spend: Spend): readonly Clue[] | undefined {
  const near = cluesNear(place, sheet)
  const proves = (clues: readonly Clue[]): boolean => !canHold(1, place, clues, sheet, spend)
  const alone = near.find((clue) => clue.most === 0 && clue.cells.includes(place))
  if (alone) return [alone]

  let count = 4
  for (; !proves(near.slice(0, count)); count *= 2) if (count >= near.length) return undefined
  let proof = near.slice(0, count)
  for (const clue of proof.toReversed()) {
    const without = proof.filter((other) => other !== clue)
    if (proves(without)) proof = without
  }
  return proof
}

/** Whether the clues can all be met with this many mines, 0 or 1, in a cell. */
export function canHold(mines: number, place: Place, clues: readonly Clue[], sheet: Sheet, spend: Spend): boolean {
  spend(100 * clues.length)
  const supposed = [...clues, { at: place, cells: [place], least: mines, most: mines }]
  return diagramOf(orderedBoxes(supposed, sheet.stride, spend), supposed, spend).ends.length > 0
}

/** The clues that are linked to a cell, in order of how many links away they are. */
function cluesNear(start: Place, sheet: Sheet): Clue[] {
  const clues = new Map<Place, Clue>()
  const reached = new Set([start])
  for (const place of reached) {
    for (const step of sheet.steps) {
      const at = place + step
      if (!isOpen(sheet.marks[at]!) || clues.has(at) || clues.size >= maxNumbers) continue
      clues.set(at, clueAt(at, sheet))
      for (const other of markedAround(mark.undecided, at, sheet)) reached.add(other)
    }
  }
  return [...clues.values()]
}
