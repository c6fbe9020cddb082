// Plays a hidden layout by the reasoning that people use: one number, two numbers together, and the count of mines.
// It looks under a cell only once it has proved the cell safe, so a layout that it clears needs no guess.

import type { Spend } from '../solver/budget.js'
import { clueAt, type Clue } from '../solver/clues.js'
import { blankSheet, countAround, isOpen, mark, marked, markedAround, type Place, type Sheet } from '../solver/sheet.js'
import type { Level } from './scatter.js'

/** One attempt at a layout. It is changed in place, and never leaves the generator. */
export type Attempt = {
  /** 1 at each place that holds a mine. */
  readonly hidden: Uint8Array
  readonly sheet: Sheet
  /** Numbers to look at alone, numbers to look at in pairs, and numbers that neither way could settle. */
  readonly singles: Place[]
  readonly pairs: Place[]
  readonly stuck: Place[]
  /** Which of `singles` and `pairs` each place is waiting in, so that it is never in one twice. */
  readonly waiting: Uint8Array
  safeLeft: number
  minesLeft: number
}

const inSingles = 1
const inPairs = 2

export function startAttempt(first: Place, hidden: Uint8Array, level: Level): Attempt {
  const attempt: Attempt = {
    hidden,
    sheet: blankSheet(level),
    singles: [],
    pairs: [],
    stuck: [],
    waiting: new Uint8Array(hidden.length),
    safeLeft: level.width * level.height - level.mines,
    minesLeft: level.mines,
  }
  openPlace(first, attempt)
  return attempt
}

/** Opens and marks all that can be proved, and says whether that cleared the board. */
export function prove(attempt: Attempt, spend: Spend): boolean {
  const { singles, pairs, waiting, sheet } = attempt
  while (attempt.safeLeft > 0) {
    if (singles.length > 0) {
      spend(1)
      const at = singles.pop()!
      waiting[at]! &= ~inSingles
      lookAtOne(at, attempt)
    } else if (pairs.length > 0) {
      spend(1)
      const at = pairs.pop()!
      waiting[at]! &= ~inPairs
      lookAtPairs(at, attempt, spend)
    } else if (attempt.minesLeft === 0) {
      for (const place of marked(mark.undecided, sheet)) openPlace(place, attempt)
    } else return false
  }
  return true
}

function lookAtOne(at: Place, attempt: Attempt): void {
  const { sheet } = attempt
  const room = isOpen(sheet.marks[at]!) ? countAround(mark.undecided, at, sheet) : 0
  if (room === 0) return
  const missing = sheet.marks[at]! - countAround(mark.mine, at, sheet)
  if (missing === 0 || missing === room) {
    const decide = missing === 0 ? openPlace : markMine
    for (const place of markedAround(mark.undecided, at, sheet)) decide(place, attempt)
  } else if (!(attempt.waiting[at]! & inPairs)) {
    attempt.waiting[at]! |= inPairs
    attempt.pairs.push(at)
  }
}

function lookAtPairs(at: Place, attempt: Attempt, spend: Spend): void {
  const { sheet } = attempt
  if (!isOpen(sheet.marks[at]!)) return
  const own = clueAt(at, sheet)
  if (own.cells.length === 0) return
  const partners = [at]
  for (const place of own.cells) {
    for (const step of sheet.steps) {
      if (!isOpen(sheet.marks[place + step]!) || partners.includes(place + step)) continue
      partners.push(place + step)
      spend(4)
      const other = clueAt(place + step, sheet)
      if (outweighs(own, other, attempt) || outweighs(other, own, attempt)) return wake(at, attempt)
    }
  }
  attempt.stuck.push(at)
}

/** If one clue has as many more mines as it has cells of its own, those are mines and the other's own cells are safe. */
function outweighs(heavy: Clue, light: Clue, attempt: Attempt): boolean {
  if (heavy.most < light.most) return false
  const mines = heavy.cells.filter((place) => !light.cells.includes(place))
  if (mines.length !== heavy.most - light.most) return false
  const safe = light.cells.filter((place) => !heavy.cells.includes(place))
  for (const place of mines) markMine(place, attempt)
  for (const place of safe) openPlace(place, attempt)
  return mines.length + safe.length > 0
}

export function openPlace(place: Place, attempt: Attempt): void {
  const { marks, steps } = attempt.sheet
  let number = 0
  for (let side = 0; side < 8; side++) number += attempt.hidden[place + steps[side]!]!
  marks[place] = number
  attempt.safeLeft--
  wake(place, attempt)
  wakeAround(place, attempt)
}

function markMine(place: Place, attempt: Attempt): void {
  attempt.sheet.marks[place] = mark.mine
  attempt.minesLeft--
  wakeAround(place, attempt)
}

/** Has the numbers round a place looked at again. */
export function wakeAround(place: Place, attempt: Attempt): void {
  const { marks, steps } = attempt.sheet
  for (let side = 0; side < 8; side++) if (isOpen(marks[place + steps[side]!]!)) wake(place + steps[side]!, attempt)
}

function wake(at: Place, { waiting, singles }: Attempt): void {
  if (waiting[at]! & inSingles) return
  waiting[at]! |= inSingles
  singles.push(at)
}
