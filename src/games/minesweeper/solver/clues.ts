import { countAround, isOpen, mark, markedAround, type Place, type Sheet } from './sheet.js'

/**
 * What one number says: these undecided cells hold from `least` to `most` mines.
 * The two are equal, except for a number that the solver is only imagining.
 */
export type Clue = {
  readonly at: Place
  readonly cells: readonly Place[]
  readonly least: number
  readonly most: number
}

/** What the number at a place says about the cells that are still undecided. */
export function clueAt(at: Place, sheet: Sheet): Clue {
  const mines = sheet.marks[at]! - countAround(mark.mine, at, sheet)
  return { at, cells: markedAround(mark.undecided, at, sheet), least: mines, most: mines }
}

/** The places of all the numbers on a sheet. */
export function numbersOn({ marks }: Sheet): Place[] {
  const found: Place[] = []
  for (let place = 0; place < marks.length; place++) if (isOpen(marks[place]!)) found.push(place)
  return found
}

/** The numbers that still touch undecided cells, or the first number that cannot be right. */
type Settled = { readonly unsettled: readonly Place[] } | { readonly wrong: Place }

/**
 * Marks on the sheet all that follows from one number at a time: a number that has all its mines makes its other
 * neighbours safe, and one with just enough room left makes them mines.
 */
export function settle(numbers: readonly Place[], sheet: Sheet): Settled {
  const { marks, steps } = sheet
  const waiting = [...numbers]
  const unsettled: Place[] = []
  for (let turn = 0; turn < waiting.length; turn++) {
    const at = waiting[turn]!
    let missing = marks[at]!
    let room = 0
    for (let side = 0; side < 8; side++) {
      const found = marks[at + steps[side]!]
      if (found === mark.mine) missing--
      else if (found === mark.undecided) room++
    }
    if (missing < 0 || missing > room) return { wrong: at }
    if (room === 0) continue
    if (missing > 0 && missing < room) {
      if (turn < numbers.length) unsettled.push(at)
      continue
    }
    for (const place of markedAround(mark.undecided, at, sheet)) {
      marks[place] = missing === 0 ? mark.safe : mark.mine
      for (const step of steps) if (isOpen(marks[place + step]!) && place + step !== at) waiting.push(place + step)
    }
  }
  return { unsettled: unsettled.filter((at) => countAround(mark.undecided, at, sheet) > 0) }
}

/** The clues in sets that share no cell with one another, so that each set can be counted alone. */
export function separate(clues: readonly Clue[]): Clue[][] {
  // Each clue points to another of its set, and the set is named by the clue that points to itself.
  const leaders = clues.map((_, index) => index)
  function leaderOf(index: number): number {
    let at = index
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]!]!
    return at
  }
  const firstClueOf = new Map<Place, number>()
  clues.forEach(({ cells }, index) => {
    for (const cell of cells) {
      const other = firstClueOf.get(cell)
      if (other === undefined) firstClueOf.set(cell, index)
      else leaders[leaderOf(index)] = leaderOf(other)
    }
  })
  const sets = new Map<number, Clue[]>()
  clues.forEach((clue, index) => {
    const set = sets.get(leaderOf(index))
    if (set) set.push(clue)
    else sets.set(leaderOf(index), [clue])
  })
  return [...sets.values()]
}
