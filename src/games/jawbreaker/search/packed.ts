// The search looks at millions of boards a second, so it keeps them as bits. A column is four numbers, one for each bit
// of a colour, and bit n of each stands for the nth ball from the bottom. Columns always close towards column 0.

import { allCells, getCell, type Cell } from 'sheen'
import { rulebooks, type Board } from '../rules/board.js'

/** The numbers in a column. */
export const planes = 4

/** Empty columns on each side, which save asking whether a neighbour exists. */
export const margin = 2

/** A packed board begins with how many balls it has of each colour. Place 0 holds their sum. */
export const tallies = 10

/** Where a column begins within a packed board. */
export const columnAt = (column: number): number => tallies + planes * (column + margin)

/** The numbers in a packed board of this width. */
export const packedLength = (width: number): number => columnAt(width + margin)

/** A cell as the search counts it, from the bottom corner that columns close towards. Doing it twice undoes it. */
export const fromCorner = ([column, row]: Cell, { rules, balls }: Board): Cell => [
  rulebooks[rules].columnsCloseTo === 'left' ? column : balls.width - 1 - column,
  balls.height - 1 - row,
]

export function pack(board: Board): Int32Array {
  const packed = new Int32Array(packedLength(board.balls.width))
  for (const cell of allCells(board.balls)) {
    const color = getCell(cell, board.balls)
    if (color === 0) continue
    const [column, level] = fromCorner(cell, board)
    for (let plane = 0; plane < planes; plane++) packed[columnAt(column) + plane]! |= ((color >> plane) & 1) << level
    packed[color]!++
    packed[0]!++
  }
  return packed
}

/** The levels that hold a ball, in the column that begins at `at`. */
export const filled = (bits: Int32Array, at: number): number =>
  bits[at]! | bits[at + 1]! | bits[at + 2]! | bits[at + 3]!

/** The balls of a column that match the ball above. */
export function matchesAbove(bits: Int32Array, at: number): number {
  const a = bits[at]!
  const b = bits[at + 1]!
  const c = bits[at + 2]!
  const d = bits[at + 3]!
  return (a | b | c | d) & ~((a ^ (a >> 1)) | (b ^ (b >> 1)) | (c ^ (c >> 1)) | (d ^ (d >> 1)))
}

/** The balls of a column that match the ball in the next column. */
export const matchesNext = (bits: Int32Array, at: number): number =>
  filled(bits, at) &
  ~(
    (bits[at]! ^ bits[at + 4]!) |
    (bits[at + 1]! ^ bits[at + 5]!) |
    (bits[at + 2]! ^ bits[at + 6]!) |
    (bits[at + 3]! ^ bits[at + 7]!)
  )

/** The balls of a column that have this colour. */
export const ofColor = (color: number, bits: Int32Array, at: number): number =>
  ~(
    (bits[at]! ^ -(color & 1)) |
    (bits[at + 1]! ^ -((color >> 1) & 1)) |
    (bits[at + 2]! ^ -((color >> 2) & 1)) |
    (bits[at + 3]! ^ -(color >> 3))
  )

export const colorAt = (level: number, bits: Int32Array, at: number): number =>
  ((bits[at]! >> level) & 1) |
  (((bits[at + 1]! >> level) & 1) << 1) |
  (((bits[at + 2]! >> level) & 1) << 2) |
  (((bits[at + 3]! >> level) & 1) << 3)

/** A well-stirred number for a column. The sum over its columns tells one board from nearly every other. */
export function fingerprint(bits: Int32Array, at: number): number {
  let print = 0
  for (let plane = 0; plane < planes; plane++) {
    print = Math.imul(print ^ bits[at + plane]!, 0x2c1b3c6d)
    print ^= print >>> 15
  }
  return print
}

/** How many bits are set: summed in pairs, then fours, then bytes. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24
}

/** Copies a column without some of its balls, and lets those above them fall. */
export function copyColumn(gone: number, source: Int32Array, from: number, target: Int32Array, to: number): void {
  let a = source[from]!
  let b = source[from + 1]!
  let c = source[from + 2]!
  let d = source[from + 3]!
  for (let rest = gone; rest !== 0;) {
    const below = (1 << (31 - Math.clz32(rest))) - 1
    a = (a & below) | ((a >> 1) & ~below)
    b = (b & below) | ((b >> 1) & ~below)
    c = (c & below) | ((c >> 1) & ~below)
    d = (d & below) | ((d >> 1) & ~below)
    rest &= below
  }
  target[to] = a
  target[to + 1] = b
  target[to + 2] = c
  target[to + 3] = d
}
