import type { Moment } from './moment.js'
import type { Place, Side, Square } from './places.js'
import type { Plan } from './plan.js'

/** A moment of an outing, with the plan that led to it, and where the player stood if that is known. */
export type Visit<W> = {
  readonly moment: Moment<W>
  readonly outing: number
  readonly plan: Plan | undefined
  readonly square: Square | undefined
  /** How many changes of the slow fields it first took to get them to what they are here. */
  readonly depth: number
}

/** One thing that has been reached, with a way to reach it. */
export type Mark<W> = {
  way: Visit<W>
  /** How many outings have begun here or passed through, and which did last. */
  visits: number
  lastOuting: number
  /** How many outings in a row have begun here and added nothing. */
  fruitless: number
  /** The sides that outings have set out towards from here. */
  tried: readonly Side[]
}

const maxMarks = 20_000
const keptOfOldMap = 40

/** The marks of one way to tell worlds apart. */
export class Shelf<W> {
  marks: Mark<W>[] = []
  /** How often going on from here has lately added to this shelf, from 0 to 1. */
  promise = 0.8
  /** How many outings have begun here, and how many of them since it last grew. */
  outings = 0
  fruitless = 0
  /** How many outings in a row have begun here and reached no milestone. */
  barren = 0
  /** The outing that last added to it. */
  grewAt = 0
  readonly #byKey = new Map<number, Mark<W>>()
  #record = -Infinity

  has(hash: number): boolean {
    return this.#byKey.has(keyOf(hash))
  }

  /** Notes a visit, and says whether it was the first. */
  visit(hash: number, way: Visit<W>): boolean {
    const mark = this.#byKey.get(keyOf(hash))
    if (mark) this.#revisit(mark, way)
    if (mark || this.marks.length >= maxMarks) return false
    const fresh = freshMark(way)
    this.marks.push(fresh)
    this.#byKey.set(keyOf(hash), fresh)
    this.grewAt = way.outing
    this.fruitless = 0
    return true
  }

  #revisit(mark: Mark<W>, way: Visit<W>): void {
    const gain = footingOf(way) - footingOf(mark.way)
    if (gain > 0) {
      // One who stands on a square can jump from it, and one who fell through it could not, so it is as good as new.
      Object.assign(mark, freshMark(way))
      this.marks.push(...this.marks.splice(this.marks.lastIndexOf(mark), 1))
    }
    if (mark.lastOuting === way.outing) return
    mark.lastOuting = way.outing
    mark.visits++
    // A shorter way is better, and any other way is better than one that leads nowhere, such as into a pit.
    const isBetter = gain === 0 && (way.moment.steps < mark.way.moment.steps || mark.fruitless > 2)
    // A player who is not moving may be dead, or in a menu.
    if (isBetter && way.square?.motion !== 'none') Object.assign(mark, { way, fruitless: 0 })
  }

  /** On a shelf that keeps only its highest value: notes a visit, unless it falls short of the record. */
  climb(height: number, way: Visit<W>): void {
    if (height < this.#record) return
    if (height > this.#record) {
      this.marks.pop()
      this.#byKey.clear()
      this.#record = height
    }
    this.visit(0, way)
  }

  /** Drops the marks that are on another place's map, except for the newest few, from which the new map can be filled. */
  keepTo(place: Place): void {
    const dropped = new Set(
      this.marks.filter(({ way }) => way.square && way.square.place !== place.id).slice(0, -keptOfOldMap),
    )
    if (dropped.size === 0) return
    this.marks = this.marks.filter((mark) => !dropped.has(mark))
    for (const [key, mark] of this.#byKey) if (dropped.has(mark)) this.#byKey.delete(key)
  }

  /** Learns from an outing that set out from one of its marks. */
  review(outing: number, mark: Mark<W>, hasMilestone: boolean): void {
    this.barren = hasMilestone ? 0 : this.barren + 1
    const hasGrown = this.grewAt === outing
    this.outings++
    this.promise += (Number(hasGrown) - this.promise) / 8
    this.fruitless += Number(!hasGrown)
    mark.fruitless = hasGrown ? 0 : mark.fruitless + 1
  }
}

const freshMark = <W>(way: Visit<W>): Mark<W> => ({ way, visits: 0, lastOuting: way.outing, fruitless: 0, tried: [] })

/** 1 for a player who is moving on the level, and otherwise 0. */
export const footingOf = <W>({ square }: Visit<W>): number => Number(square?.motion === 'level')

/** Engines keep numbers of 30 bits without allocating. */
const keyOf = (hash: number): number => hash & 0x3fff_ffff
