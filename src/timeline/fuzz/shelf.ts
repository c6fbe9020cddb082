import type { Dice } from './dice.js'
import type { Moment } from './moment.js'
import type { Plan } from './plan.js'

/** One thing that has been reached, with a way to reach it. */
export type Mark<W> = {
  moment: Moment<W>
  /** How many outings have begun here or passed through, and which did last. */
  visits: number
  lastOuting: number
  /** How many outings in a row have begun here and added nothing. */
  fruitless: number
  /** The value of a record, or how far a square lies to the right, to the left, up and down. */
  readonly heights: readonly number[]
}

const maxMarks = 20_000
const maxPlans = 16

/** The marks of one way to tell worlds apart. */
export class Shelf<W> {
  readonly marks: Mark<W>[] = []
  /** How often going on from here has lately added to this shelf, from 0 to 1. */
  promise = 0.7
  /** How often its record has been broken. */
  advances = 0
  /** How many outings in a row have added nothing to it. */
  fruitless = 0
  readonly #byKey = new Map<number, Mark<W>>()
  /** The plans that have added to it, each with how many had failed just before. */
  readonly #plans: (readonly [plan: Plan, hardness: number])[] = []
  #grewAt = 0

  /** Notes a visit, and says whether it was the first. */
  visit(hash: number, moment: Moment<W>, outing: number, heights: readonly number[] = []): boolean {
    // Engines keep numbers of 30 bits without allocating.
    const key = hash & 0x3fff_ffff
    const mark = this.#byKey.get(key)
    if (mark && mark.lastOuting !== outing) {
      mark.lastOuting = outing
      mark.visits++
      // A shorter way is better, and any other way is better than one that leads nowhere, such as into a pit.
      if (moment.steps < mark.moment.steps || mark.fruitless > 2) [mark.moment, mark.fruitless] = [moment, 0]
    }
    if (mark || this.marks.length >= maxMarks) return false
    const fresh = { moment, visits: 0, lastOuting: outing, fruitless: 0, heights }
    this.marks.push(fresh)
    this.#byKey.set(key, fresh)
    this.#grewAt = outing
    return true
  }

  /** On a shelf that keeps only its highest value: notes a visit, and says whether it broke the record. */
  climb(height: number, moment: Moment<W>, outing: number): boolean {
    const record = this.marks[0]?.heights[0] ?? -Infinity
    if (height < record) return false
    if (height > record) {
      this.marks.pop()
      this.#byKey.clear()
      this.advances++
    }
    return this.visit(0, moment, outing, [height])
  }

  /** The best of a few marks, drawn mostly from the newest. */
  pick(dice: Dice, scoreOf: (mark: Mark<W>) => number, rivals: number): Mark<W> {
    const { marks } = this
    let best = dice.pick(marks)
    for (let left = rivals; left > 0; left--) {
      const rival = marks[marks.length - 1 - Math.floor(marks.length * dice.fraction() * dice.fraction())]!
      if (scoreOf(rival) > scoreOf(best)) best = rival
    }
    return best
  }

  /** A plan that has worked here. One that broke a long stalemate is likeliest. */
  pickPlan(dice: Dice): Plan | undefined {
    return this.#plans.length > 0 ? dice.weighted(this.#plans, ([, hardness]) => hardness)[0] : undefined
  }

  /** Learns from an outing that set out from one of its marks. */
  review(outing: number, mark: Mark<W>, plan: Plan): void {
    const hasGrown = this.#grewAt === outing
    this.promise += (Number(hasGrown) - this.promise) / 6
    if (hasGrown && this.#plans.push([plan, Math.min(8, 1 + this.fruitless)]) > maxPlans) this.#plans.shift()
    this.fruitless = hasGrown ? 0 : this.fruitless + 1
    mark.fruitless = hasGrown ? 0 : mark.fruitless + 1
  }
}
