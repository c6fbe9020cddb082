// The worlds that reached something new, and the choice of which to go on from.

import type { Dice } from './dice.js'
import { mix, mixNumber, roughly, type Field } from './field.js'
import type { Moment } from './moment.js'
import { findPlaces, squareOf, type Place } from './places.js'
import type { Survey } from './survey.js'

/** One thing that has been reached, with a way to reach it. */
type Mark<W> = { moment: Moment<W>; visits: number; lastOuting: number; fruitless: number; record: number }

/**
 * One way to tell worlds apart. Shelves take turns, so a field that never stops changing cannot crowd out the rest.
 * - `values`: each rough value of one field, or each branch of the code.
 * - `records`: the highest, or the lowest, value of one field.
 * - `places`: each square that the player has stood on, while some slow field had some value.
 */
type Shelf<W> = {
  readonly sort: Sort
  readonly marks: Mark<W>[]
  readonly byKey: Map<number, Mark<W>>
  /** How often going on from here has lately added to this shelf. */
  promise: number
  grewAt: number
  readonly place?: Place
}
type Sort = keyof typeof shares

const shares = { places: 5, records: 3, values: 2 }
const maxMarksOnShelf = 20_000
const maxSlowFields = 24

export class Archive<W> {
  /** How many marks there are, and how many of them are for a branch or a slow field. */
  size = 0
  milestones = 0
  readonly #dice: Dice
  readonly #shelves = new Map<number, Shelf<W>>()
  readonly #bySort: Record<Sort, Shelf<W>[]> = { places: [], records: [], values: [] }
  readonly #fields = new Set<Field>()
  #places: readonly Place[] = []
  #surveys = 0
  #outing = 0
  #chosen: { readonly shelf: Shelf<W>; readonly mark: Mark<W> } | undefined

  constructor(dice: Dice, first: Survey) {
    this.#dice = dice
    first.values.forEach((value, field) => (field.first = value))
  }

  /** Begins an outing from a world, against which the next is compared. */
  setOut(survey: Survey): void {
    this.#outing++
    this.#surveys += 2
    survey.values.forEach((value, field) => field.read(value, this.#surveys, false))
  }

  /** Keeps a moment if its world, or the code that led to it, is new in any way. */
  offer(moment: Moment<W>, survey: Survey, branches: readonly number[], isOver: boolean): void {
    const slow: Field[] = []
    this.#surveys++
    survey.values.forEach((value, field) => {
      if (field.read(value, this.#surveys, true)) this.#offerValue(moment, field, isOver)
      if (value !== field.first && field.isSlow) slow.push(field)
    })
    for (const branch of branches) if (this.#mark(this.#shelf('values', -1), branch, moment)) this.milestones++
    if (isOver) return
    if (slow.length > maxSlowFields) slow.sort((a, b) => a.changes - b.changes).length = maxSlowFields
    const stage = slow.reduce((sum, field) => (sum + mixNumber(field.id, roughValue(field))) | 0, 0)
    this.#mark(this.#shelf('values', -2), stage, moment)
    for (const place of this.#places) {
      if (place.across.field.readAt !== this.#surveys) continue
      const [column, row] = squareOf(place)
      const square = mix(mix(0, column), row)
      this.#mark(this.#shelf('places', mix(place.id, -1), place), square, moment)
      this.#mark(this.#shelf('places', mix(place.id, -2), place), mix(square, stage), moment)
      if (place !== this.#places[0]) continue
      for (const field of slow)
        this.#mark(this.#shelf('places', mix(place.id, field.id), place), mixNumber(square, roughValue(field)), moment)
    }
  }

  /** Thinks again about which fields are the player's position. */
  review(): void {
    this.#places = findPlaces([...this.#fields], this.#places)
  }

  /** A moment to go on from: one that few outings have passed through, on a shelf that has been growing. */
  choose(): Moment<W> | undefined {
    const dice = this.#dice
    const sorts = (['places', 'records', 'values'] as const).filter((sort) => this.#bySort[sort].length > 0)
    if (sorts.length === 0) return undefined
    const shelf = dice.weighted(this.#bySort[dice.weighted(sorts, (sort) => shares[sort])], ({ promise, place }) =>
      place && !this.#places.some(({ id }) => id === place.id) ? 0.001 : 0.01 + promise * promise,
    )
    const { marks } = shelf
    const candidate = (): Mark<W> =>
      marks[marks.length - 1 - Math.floor(marks.length * dice.fraction() * dice.fraction() * dice.fraction())]!
    let mark = dice.pick(marks)
    for (let tries = dice.below(12); tries > 0; tries--) {
      const rival = candidate()
      if (rival.visits < mark.visits) mark = rival
    }
    mark.visits += 2
    this.#chosen = { shelf, mark }
    return mark.moment
  }

  /** Ends an outing. Says whether it added to the shelf that it was chosen from. */
  comeBack(): boolean {
    if (!this.#chosen) return false
    const { shelf, mark } = this.#chosen
    this.#chosen = undefined
    const hasGrown = shelf.grewAt === this.#outing
    shelf.promise += ((hasGrown ? 1 : 0) - shelf.promise) / 6
    mark.fruitless = hasGrown ? 0 : mark.fruitless + 1
    return hasGrown
  }

  #offerValue(moment: Moment<W>, field: Field, isOver: boolean): void {
    this.#fields.add(field)
    const shelf = this.#shelf('values', field.id)
    if (this.#mark(shelf, mixNumber(0, roughValue(field)), moment) && field.isSlow && shelf.marks.length < 30)
      this.milestones++
    if (!field.isNumber || isOver) return
    for (const sign of [1, -1]) {
      const record = sign * field.value
      if (record <= sign * field.first) continue
      const records = this.#shelf('records', sign * field.id + (sign > 0 ? 0 : -1))
      const best = records.marks[0]
      if (best && record < best.record) continue
      if (best && record === best.record) this.#mark(records, 0, moment)
      else {
        records.byKey.set(0, (records.marks[0] = { moment, visits: 0, lastOuting: 0, fruitless: 0, record }))
        records.grewAt = this.#outing
      }
    }
  }

  #shelf(sort: Sort, id: number, place?: Place): Shelf<W> {
    const key = mix(shares[sort], mix(id, 1)) >> 1
    let shelf = this.#shelves.get(key)
    if (!shelf) {
      shelf = { sort, marks: [], byKey: new Map(), promise: 0.7, grewAt: 0, place }
      this.#shelves.set(key, shelf)
      this.#bySort[sort].push(shelf)
    }
    return shelf
  }

  /** Notes a visit, and says whether it was the first. */
  #mark(shelf: Shelf<W>, hash: number, moment: Moment<W>): boolean {
    const key = hash & 0x3fff_ffff
    const mark = shelf.byKey.get(key)
    if (mark) {
      if (mark.lastOuting === this.#outing) return false
      mark.lastOuting = this.#outing
      mark.visits++
      // A shorter way is better, and any other way is better than one that leads nowhere, such as into a pit.
      if (moment.steps < mark.moment.steps || mark.fruitless > 2) [mark.moment, mark.fruitless] = [moment, 0]
      return false
    }
    if (shelf.marks.length >= maxMarksOnShelf) return false
    const fresh = { moment, visits: 0, lastOuting: this.#outing, fruitless: 0, record: 0 }
    shelf.marks.push(fresh)
    shelf.byKey.set(key, fresh)
    shelf.grewAt = this.#outing
    this.size++
    return true
  }
}

/** Small whole numbers count exactly, and other numbers by their first few bits. */
function roughValue({ value, isNumber }: Field): number {
  if (!isNumber || (Number.isInteger(value) && Math.abs(value) <= 32)) return value
  return Math.abs(value) < 1 / 16 ? Math.sign(value) / 16 : roughly(2, value)
}
