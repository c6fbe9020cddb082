// Few random layouts can be cleared without a guess, and hardly any large ones. So rather than deal again,
// the generator moves mines at the spot where the prover is stuck, and lets it go on.

import type { Spend } from '../solver/budget.js'
import { clueAt } from '../solver/clues.js'
import { countAround, isOpen, mark, marked, type Place } from '../solver/sheet.js'
import { openPlace, wakeAround, type Attempt } from './prover.js'

type Workshop = {
  readonly attempt: Attempt
  /** The first dig and its opening, where no mine may go. */
  readonly spared: readonly Place[]
  /** A whole number from 0 up to, but not including, `count`. */
  readonly draw: (count: number) => number
  readonly spend: Spend
}

/** Moves some mines so that the prover can take another step. It is false if there was nowhere to move them. */
export function repair(workshop: Workshop): boolean {
  const { attempt, draw } = workshop
  const { stuck, sheet, hidden } = attempt
  while (stuck.length > 0) {
    const index = draw(stuck.length)
    const at = stuck[index]!
    stuck[index] = stuck.at(-1)!
    stuck.pop()
    if (!isOpen(sheet.marks[at]!)) continue
    const { cells, most } = clueAt(at, sheet)
    if (cells.length === 0) continue
    // A number whose cells are all mines, or all safe, is easy. Take whichever is nearer more often.
    const fill = draw(cells.length) < most
    const evenOut = (to: number): boolean =>
      cells.every((place) => hidden[place] === to || swapAway(place, cells, workshop))
    return (fill && evenOut(1)) || evenOut(0)
  }
  return breachWalls(workshop)
}

/** With no number left to help, the closed cells must lie behind walls of mines. Takes one mine out of each. */
function breachWalls(workshop: Workshop): boolean {
  const { sheet } = workshop.attempt
  workshop.spend(sheet.marks.length / 8)
  const hidesSafeCell = (wall: Place): boolean =>
    sheet.steps.some((step) => sheet.marks[wall + step] === mark.undecided && !touchesNumber(wall + step, workshop))
  const walls = marked(mark.mine, sheet).filter((wall) => countAround(mark.undecided, wall, sheet) > 0)
  const start = walls.length > 0 ? workshop.draw(walls.length) : 0
  let breached = false
  for (const wall of [...walls.slice(start), ...walls.slice(0, start)]) {
    if (hidesSafeCell(wall) && swapAway(wall, [], workshop)) breached = true
    if (breached && walls.length < fewWalls) break
  }
  return breached
}

const fewWalls = 200
const triesForUnseen = 40
const triesInAll = 400

/** Swaps what a place holds for its opposite from elsewhere, if possible from a place that no number has seen. */
function swapAway(place: Place, avoid: readonly Place[], workshop: Workshop): boolean {
  const { attempt, spared, draw } = workshop
  const { hidden, sheet } = attempt
  for (let tries = 0; tries < triesInAll; tries++) {
    const other = draw(hidden.length)
    if (hidden[other] === hidden[place] || sheet.marks[other] === mark.wall) continue
    if (spared.includes(other) || avoid.includes(other)) continue
    const unseen = sheet.marks[other] === mark.undecided && !touchesNumber(other, workshop)
    if (!unseen && tries < triesForUnseen) continue
    flip(other, attempt)
    flip(place, attempt)
    return true
  }
  return false
}

const touchesNumber = (place: Place, { attempt: { sheet } }: Workshop): boolean =>
  sheet.steps.some((step) => isOpen(sheet.marks[place + step]!))

/** Adds or removes one mine, and keeps what the prover has marked true of the new layout. */
function flip(place: Place, attempt: Attempt): void {
  const { hidden, sheet } = attempt
  const change = hidden[place] ? -1 : 1
  hidden[place]! += change
  for (const step of sheet.steps) if (isOpen(sheet.marks[place + step]!)) sheet.marks[place + step]! += change
  if (sheet.marks[place] === mark.undecided) {
    attempt.minesLeft += change
    attempt.safeLeft -= change
  } else if (change > 0) sheet.marks[place] = mark.mine
  else {
    attempt.safeLeft++
    openPlace(place, attempt)
  }
  wakeAround(place, attempt)
}
