// A batch of playouts, run side by side as a beam: after each move, only the most promising boards play on.
//
// A good game has two phases. First it saves one colour, the tabu colour, while clearing the others from between its
// balls. Then it pops that colour at once and tidies up. The phases need different judgement, so each has its own lane.

import { range, type Cell } from 'sheen'
import { rulebooks, type Board } from '../rules/board.js'
import { GroupFinder } from './groups.js'
import { columnAt, fingerprint, fromCorner, margin, pack, packedLength, planes, tallies } from './packed.js'
import { Shortlist } from './shortlist.js'
import { clutter, prospects, type Taste } from './taste.js'

/** The boards after some number of moves, each in a slot. */
type Generation = {
  readonly bits: Int32Array
  /** The points earned under the board's own rules. */
  readonly points: Float64Array
  /** The points that SameGame would give, which steer well under both sets of rules. */
  readonly merit: Int32Array
}

/** The boards of one phase, which compete only with each other. */
type Lane = { readonly taste: Taste; readonly firstSlot: number; readonly shortlist: Shortlist }

/** Plays a settled board `breadth` times over, and returns the moves that led to the most points. */
export function playOut(board: Board, breadth: number, saving: Taste, tidying: Taste): readonly Cell[] {
  const beam = new Beam(board, breadth, saving, tidying)
  while (beam.advance());
  return beam.bestMoves().map((cell) => fromCorner(cell, board))
}

class Beam {
  private readonly saving: Lane
  private readonly tidying: Lane
  private readonly length: number
  private readonly pointsFor: Float64Array
  private readonly bonus: number
  private readonly groups = new GroupFinder()
  /** Fingerprints of the boards weighed for this move, since many orders of moves lead to the same board. */
  private readonly seen: Int32Array
  /** For the board in hand: the clutter and the fingerprint of all the columns before each one. */
  private readonly clutterBefore: Int32Array
  private readonly printBefore: Int32Array
  private readonly scratch: Int32Array
  /** For each move so far, the link that led to each slot. */
  private readonly links: Int32Array[] = []
  private now: Generation
  private next: Generation
  private best = { points: 0, moves: 0, link: 0 }

  constructor(board: Board, breadth: number, saving: Taste, tidying: Taste) {
    const { width, height } = board.balls
    const rulebook = rulebooks[board.rules]
    const generation = (): Generation => ({
      bits: new Int32Array(2 * breadth * packedLength(width)),
      points: new Float64Array(2 * breadth),
      merit: new Int32Array(2 * breadth),
    })
    this.saving = { taste: saving, firstSlot: 0, shortlist: new Shortlist(breadth) }
    this.tidying = { taste: tidying, firstSlot: breadth, shortlist: new Shortlist(breadth) }
    this.length = packedLength(width)
    this.pointsFor = Float64Array.from(range(width * height + 1), (n) => (n < 2 ? 0 : Number(rulebook.pointsFor(n))))
    this.bonus = Number(rulebook.bonusForClearing)
    this.seen = new Int32Array(32 << (32 - Math.clz32(breadth)))
    this.clutterBefore = new Int32Array(width + 1)
    this.printBefore = new Int32Array(width + 1)
    this.scratch = new Int32Array(this.length)
    this.now = generation()
    this.next = generation()
    this.now.bits.set(pack(board), this.saving.shortlist.admit(0))
  }

  /** Makes one more move on every board, and says whether there were any boards. */
  advance(): boolean {
    const { saving, tidying } = this
    const savers = saving.shortlist.count
    const tidiers = tidying.shortlist.count
    saving.shortlist.clear()
    tidying.shortlist.clear()
    this.seen.fill(0)
    this.links.push(new Int32Array(this.now.points.length))
    for (let index = 0; index < tidiers; index++) this.tryMoves(tidying.firstSlot + index, tidying)
    for (let index = 0; index < savers; index++) this.tryMoves(saving.firstSlot + index, saving)
    const spare = this.now
    this.now = this.next
    this.next = spare
    return savers + tidiers > 0
  }

  bestMoves(): readonly Cell[] {
    const moves: Cell[] = []
    for (let left = this.best.moves, step = this.best.link; left > 0; left--) {
      moves.push([(step >> 5) & 31, step & 31])
      step = this.links[left - 2]?.[step >> 10] ?? 0
    }
    return moves.reverse()
  }

  private tryMoves(slot: number, lane: Lane): void {
    const { groups, clutterBefore, printBefore } = this
    const { bits } = this.now
    const board = slot * this.length
    groups.open(bits, board)
    for (let column = 0; column < groups.width; column++) {
      clutterBefore[column + 1] = clutterBefore[column]! + clutter(lane.taste, bits, board + columnAt(column))
      printBefore[column + 1] = printBefore[column]! + fingerprint(bits, board + columnAt(column))
    }
    const hopes = this.prospectsOf(board, lane.taste)
    while (groups.next()) this.tryMove(slot, lane, hopes)
  }

  /** Weighs the move that `groups` has just found. Only its columns and their neighbours need a second look. */
  private tryMove(slot: number, lane: Lane, hopes: number): void {
    const { groups, now, scratch, seen } = this
    const { color, size, first, last } = groups
    const board = slot * this.length
    const left = now.bits[board]! - size
    const ofItsColor = now.bits[board + color]!
    const merit = now.merit[slot]! + (size - 2) * (size - 2)
    const points = now.points[slot]! + this.pointsFor[size]! + (left === 0 ? this.bonus : 0)
    if (points >= this.best.points) this.best = { points, moves: this.links.length, link: this.linkFrom(slot) }

    const end = groups.writePopped(first - margin, last + margin, scratch, 0)
    let print = (this.outside(this.printBefore, first, last) + lane.taste.salt + merit) | 0
    for (let at = margin * planes; at < end - margin * planes; at += planes)
      print = (print + fingerprint(scratch, at)) | 0
    if (left === 0 || seen[print & (seen.length - 1)] === print) return
    seen[print & (seen.length - 1)] = print

    const isHarvest = lane === this.saving && color === lane.taste.tabu && 2 * size > ofItsColor
    const { taste, shortlist, firstSlot } = isHarvest ? this.tidying : lane
    const mess = isHarvest
      ? this.clutterInScratch(groups.writePopped(-1, groups.width, scratch, 0), taste)
      : this.clutterInScratch(end, taste) + this.outside(this.clutterBefore, first - 1, last + 1)
    const spent = prospects(taste, color, ofItsColor) - prospects(taste, color, ofItsColor - size)
    const promise = (isHarvest ? this.prospectsOf(board, taste) : hopes) - spent
    const weight = 1 + taste.urgency * (1 - left / this.pointsFor.length)
    const luck = (taste.noise * (print >>> 22)) / 1024
    const worth = Math.floor(merit + promise - weight * mess + luck) | 0
    if (!shortlist.wants(worth)) return

    const child = firstSlot + shortlist.admit(worth)
    this.writeChild(slot, child)
    this.next.points[child] = points
    this.next.merit[child] = merit
  }

  /** From a list of running sums, the sum for all the columns but those from `first` to `last`. */
  private outside(sumBefore: Int32Array, first: number, last: number): number {
    const { width } = this.groups
    return (sumBefore[width]! - sumBefore[Math.min(width, last + 1)]! + sumBefore[Math.max(0, first)]!) | 0
  }

  /** The outermost columns are there only as neighbours. */
  private clutterInScratch(end: number, taste: Taste): number {
    let sum = 0
    for (let at = planes; at < end - planes; at += planes) sum += clutter(taste, this.scratch, at)
    return sum
  }

  private prospectsOf(board: number, taste: Taste): number {
    let sum = 0
    for (let color = 1; color < tallies; color++) sum += prospects(taste, color, this.now.bits[board + color]!)
    return sum
  }

  private writeChild(slot: number, child: number): void {
    const { groups, length } = this
    const { bits } = this.next
    const board = child * length
    for (let at = 0; at < tallies; at++) bits[board + at] = this.now.bits[slot * length + at]!
    bits[board]! -= groups.size
    bits[board + groups.color]! -= groups.size
    // Nothing reads further than a margin past the last column, so older boards may lie beyond it.
    const end = groups.writePopped(0, groups.width - 1, bits, board + columnAt(0))
    for (let at = end; at < end + margin * planes; at++) bits[at] = 0
    this.links[this.links.length - 1]![child] = this.linkFrom(slot)
  }

  /** The move in hand and the slot that it is made from, in one number. */
  private linkFrom(slot: number): number {
    return (slot << 10) | (this.groups.first << 5) | this.groups.level
  }
}
