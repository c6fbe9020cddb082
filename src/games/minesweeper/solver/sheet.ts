import type { Cell, GridSize } from 'sheen'

/**
 * The solver's scratch paper: one byte for each cell, in reading order, with a wall all round.
 * Thanks to the wall, the neighbours of any place are that place plus each of the `steps`.
 */
export type Sheet = GridSize & {
  /** How far it is from a place to the one below it. */
  readonly stride: number
  readonly steps: readonly number[]
  /** 0 to 8 for an open cell, or else a `mark`. */
  readonly marks: Uint8Array
}

/** A cell, as its index in a sheet's `marks`. */
export type Place = number

/** What is known of a cell that shows no number. */
export const mark = { undecided: 9, mine: 10, safe: 11, wall: 12 } as const

/** A sheet on which every cell is undecided. */
export function blankSheet({ width, height }: GridSize): Sheet {
  const stride = width + 2
  const marks = new Uint8Array(stride * (height + 2)).fill(mark.wall)
  for (let row = 1; row <= height; row++) marks.fill(mark.undecided, row * stride + 1, (row + 1) * stride - 1)
  const steps = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1]
  return { width, height, stride, steps, marks }
}

export const copySheet = (sheet: Sheet): Sheet => ({ ...sheet, marks: sheet.marks.slice() })

export const placeOf = ([column, row]: Cell, { stride }: Sheet): Place => (row + 1) * stride + column + 1

export const cellOf = (place: Place, { stride }: Sheet): Cell => [(place % stride) - 1, Math.floor(place / stride) - 1]

export const isOpen = (found: number): boolean => found <= 8

/** The neighbours of a place that have this mark. */
export function markedAround(wanted: number, place: Place, { steps, marks }: Sheet): Place[] {
  const found: Place[] = []
  for (let side = 0; side < 8; side++) if (marks[place + steps[side]!] === wanted) found.push(place + steps[side]!)
  return found
}

/** How many neighbours of a place have this mark. */
export function countAround(wanted: number, place: Place, { steps, marks }: Sheet): number {
  let count = 0
  for (let side = 0; side < 8; side++) if (marks[place + steps[side]!] === wanted) count++
  return count
}

/** Every place that has this mark, in reading order. */
export function marked(wanted: number, { marks }: Sheet): Place[] {
  const found: Place[] = []
  for (let place = 0; place < marks.length; place++) if (marks[place] === wanted) found.push(place)
  return found
}

/** Whether two different places touch by a side or a corner. */
export const touches = (a: Place, b: Place, { steps }: Sheet): boolean => steps.includes(a - b)
