import { longestSide } from '../rules/board.js'
import {
  colorAt,
  columnAt,
  copyColumn,
  countBits,
  filled,
  margin,
  matchesAbove,
  matchesNext,
  planes,
} from './packed.js'

const room = longestSide + 2 * margin

/** Walks through the groups of a packed board. One finder serves a whole playout, so that nothing is allocated. */
export class GroupFinder {
  /** The columns that hold balls. */
  width = 0
  /** The group that `next` found: its first and last columns, a ball in the first, its colour and its size. */
  first = 0
  last = 0
  level = 0
  color = 0
  size = 0

  private bits: Int32Array = new Int32Array(0)
  private board = 0
  // Each of these holds a set of levels for each column, with column 0 at `margin`.
  private readonly above = new Int32Array(room)
  private readonly beside = new Int32Array(room)
  private readonly unvisited = new Int32Array(room)
  private readonly members = new Int32Array(room)

  /** Turns to the board that begins at `board`. */
  open(bits: Int32Array, board: number): void {
    const { above, beside, unvisited } = this
    this.bits = bits
    this.board = board
    this.first = 0
    let x = margin
    for (let at = board + columnAt(0); filled(bits, at) !== 0; at += planes) {
      above[x] = matchesAbove(bits, at)
      beside[x] = matchesNext(bits, at)
      unvisited[x] = above[x]! | (above[x]! << 1) | beside[x]! | beside[x - 1]!
      x++
    }
    this.width = x - margin
  }

  /** Finds another group, or says that there is none. */
  next(): boolean {
    const { above, beside, unvisited, members } = this
    let first = this.first + margin
    for (let x = first; x <= this.last + margin; x++) members[x] = 0
    while (first < this.width + margin && unvisited[first] === 0) first++
    if (first === this.width + margin) return false

    const seed = unvisited[first]! & -unvisited[first]!
    members[first] = seed
    let last = first
    // Flood each column, then pass the flood on: back if the column before gains by it, and otherwise forward.
    for (let x = first; x <= last;) {
      let flooded = 0
      for (let grown = members[x]!; grown !== flooded;) {
        flooded = grown
        grown |= ((grown & above[x]!) << 1) | ((grown >> 1) & above[x]!)
      }
      members[x] = flooded
      members[x + 1]! |= flooded & beside[x]!
      if (x === last && members[x + 1] !== 0) last++
      const back = flooded & beside[x - 1]! & ~members[x - 1]!
      members[x - 1]! |= back
      x += back === 0 ? 1 : -1
    }

    this.size = 0
    for (let x = first; x <= last; x++) {
      this.size += countBits(members[x]!)
      unvisited[x]! &= ~members[x]!
    }
    this.first = first - margin
    this.last = last - margin
    this.level = 31 - Math.clz32(seed)
    this.color = colorAt(this.level, this.bits, this.board + columnAt(this.first))
    return true
  }

  /** Writes columns `from` to `to` as they are once the group has popped, and returns where the writing ended. */
  writePopped(from: number, to: number, target: Int32Array, start: number): number {
    let at = start
    for (let column = from; column <= to; column++) {
      const gone = this.members[column + margin]!
      copyColumn(gone, this.bits, this.board + columnAt(column), target, at)
      if (gone === 0 || filled(target, at) !== 0) at += planes
    }
    return at
  }
}
