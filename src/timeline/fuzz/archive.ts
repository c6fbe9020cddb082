// The worlds that reached something new, and the choice of which to go on from.

import type { Dice } from './dice.js'
import { mix, mixNumber, roughly, type Field } from './field.js'
import type { Chord } from './keyboard.js'
import type { Moment } from './moment.js'
import { findPlaces, keysTowards, squareOf, type Place } from './places.js'
import type { Plan } from './plan.js'
import { Shelf, type Mark } from './shelf.js'
import type { Survey } from './survey.js'

/** Each sort of shelf, with its share of the outings. Shelves take turns, so a noisy field cannot crowd out the rest. */
const shares = {
  /** The farthest that the player has gone in one direction. */
  edges: 8,
  /** Each square that the player has stood on. */
  squares: 6,
  /** The same, for each value of one slow field: with a key in hand, every square is new again. */
  facts: 5,
  /** The same, for the values of all the slow fields together. */
  stages: 3,
  /** Each set of values that the slow fields have had together, wherever the player stood. */
  progress: 6,
  /** The highest, or the lowest, value of one field. */
  records: 4,
  /** Each rough value of one field, or each branch of the code. */
  values: 2,
}
type Sort = keyof typeof shares
const sorts = Object.keys(shares) as Sort[]

/** What a shelf is about. `side` is an index into a square's heights. */
type Subject = { readonly place?: Place; readonly fact?: Field; readonly side?: number }
type Entry<W> = Subject & { readonly shelf: Shelf<W> }

/** A kept moment, with a plan that has worked from ones like it, and keys that should lead on from it. */
export type Choice<W> = {
  readonly moment: Moment<W>
  readonly plan: Plan | undefined
  readonly hasFailed: boolean
  readonly keys: readonly [Chord?, Chord?]
}

const maxSlowFields = 24
const branchesId = -1

export class Archive<W> {
  /** How many marks there are, and how many of them are for a branch or a slow field. */
  size = 0
  milestones = 0
  /** How often new ground has been gained: a square, or whatever an outing set out for. */
  gains = 0
  readonly #dice: Dice
  readonly #shelves = new Map<number, Shelf<W>>()
  readonly #bySort: Record<Sort, Entry<W>[]> = {
    edges: [],
    squares: [],
    facts: [],
    stages: [],
    progress: [],
    records: [],
    values: [],
  }
  readonly #fields = new Set<Field>()
  #places: readonly Place[] = []
  /** The squares of the likeliest place. */
  #map: Shelf<W> | undefined
  readonly #progress = this.#shelf('progress', 0)
  #surveys = 0
  #latestHash = 0
  #outing = 0
  #worth = 0
  #chosen: { readonly shelf: Shelf<W>; readonly mark: Mark<W> } | undefined

  constructor(dice: Dice, first: Survey) {
    this.#dice = dice
    first.values.forEach((value, field) => (field.first = value))
  }

  /** Begins an outing from a world, against which the next is compared. */
  setOut(survey: Survey): void {
    this.#outing++
    this.#worth = 0
    this.#latestHash = survey.hash
    this.#surveys += 2
    survey.values.forEach((value, field) => field.read(value, this.#surveys, false))
  }

  /** Keeps a moment if its world, or the code that led to it, is new in any way. */
  offer(moment: Moment<W>, survey: Survey, branches: readonly number[], isOver: boolean): void {
    const ofCode = branches.length > 0 ? this.#shelf('values', branchesId) : undefined
    for (const branch of branches) if (this.#visit(ofCode!, branch, moment)) this.milestones++
    if (survey.hash === this.#latestHash) return
    this.#latestHash = survey.hash
    this.#surveys++
    const slow: Field[] = []
    survey.values.forEach((value, field) => {
      if (field.read(value, this.#surveys, true)) this.#offerValue(moment, field, isOver)
      if (value !== field.first && field.isFact) slow.push(field)
    })
    if (isOver) return
    if (slow.length > maxSlowFields) slow.sort((a, b) => a.changes - b.changes).length = maxSlowFields
    const stage = slow
      .filter(({ isSlow }) => isSlow)
      .reduce((sum, field) => (sum + mixNumber(field.id, roughValue(field))) | 0, 0)
    this.#visit(this.#progress, stage, moment)
    for (const place of this.#places)
      if (place.across.field.readAt === this.#surveys) this.#offerSquare(moment, place, stage, slow)
  }

  /** Thinks again about which fields are the player's position. */
  review(): void {
    this.#places = findPlaces([...this.#fields], this.#places)
  }

  /** A moment to go on from: one that few outings have passed through, on a shelf that has been growing. */
  choose(): Choice<W> | undefined {
    const dice = this.#dice
    const best = (sort: Sort): number => this.#bySort[sort].reduce((most, one) => Math.max(most, this.#weigh(one)), 0)
    const entries = this.#bySort[dice.weighted(sorts, (sort) => shares[sort] * Math.sqrt(best(sort)))]
    if (!entries.some(({ shelf }) => shelf.marks.length > 0)) return undefined
    // An edge that has moved far is likely to be the way on, and one that has not is likely to be a wall or the floor.
    const reach = ({ shelf, side }: Entry<W>): number => (side === undefined ? 1 : shelf.advances * shelf.advances)
    const { shelf, side, place } = dice.weighted(entries, (entry) => this.#weigh(entry) * reach(entry))
    const mark =
      side !== undefined && this.#map && shelf.promise < 0.6 && dice.chance(0.6)
        ? this.#map.pick(dice, ({ heights, visits }) => heights[side]! - Math.sqrt(visits) / 2, 12)
        : shelf.pick(dice, ({ visits }) => -visits, dice.below(16))
    mark.visits += 2
    this.#chosen = { shelf, mark }
    const plan = shelf.pickPlan(dice) ?? (place && this.#map?.pickPlan(dice))
    const keys = place ? keysTowards(place, side ?? dice.below(4), dice) : ([] as const)
    return { moment: mark.moment, plan, hasFailed: mark.fruitless > 0, keys }
  }

  /** Ends an outing, and says what it was worth, from 0 to 1. */
  comeBack(plan: Plan): number {
    this.#chosen?.shelf.review(this.#outing, this.#chosen.mark, plan)
    this.#chosen = undefined
    return Math.min(1, this.#worth)
  }

  #weigh({ shelf, place, fact, side }: Entry<W>): number {
    const rank = place ? this.#places.findIndex(({ id }) => id === place.id) : 0
    if (rank < 0 || shelf.marks.length === 0 || fact?.isFact === false) return 0
    const floor =
      side !== undefined || shelf === this.#map || shelf === this.#progress ? 0.3 / (1 + shelf.fruitless / 50) : 0.04
    // A shelf that has far more marks than there are squares is probably counting noise.
    const credit = Math.min(1, (100 + 2 * (this.#map?.marks.length ?? 0)) / shelf.marks.length)
    return (floor + shelf.promise * shelf.promise * credit) / (1 + 3 * rank)
  }

  #offerValue(moment: Moment<W>, field: Field, isOver: boolean): void {
    this.#fields.add(field)
    const shelf = this.#shelf('values', field.id)
    const isNew = this.#visit(shelf, mixNumber(0, roughValue(field)), moment)
    if (isNew && field.isSlow && shelf.marks.length < 30) this.milestones++
    if (!field.isNumber || isOver || !Number.isFinite(field.value)) return
    for (const sign of [1, -1]) {
      if (sign * field.value <= sign * field.first) continue
      this.#shelf('records', mix(mix(0, field.id), sign)).climb(sign * field.value, moment, this.#outing)
    }
  }

  #offerSquare(moment: Moment<W>, place: Place, stage: number, slow: readonly Field[]): void {
    const [column, row] = squareOf(place)
    if (!Number.isFinite(column + row)) return
    const square = mix(mix(0, column), row)
    const heights = [column, -column, row, -row]
    const squares = this.#shelf('squares', place.id, { place })
    if (place === this.#places[0]) this.#map = squares
    this.#visit(squares, square, moment, heights)
    this.#visit(this.#shelf('stages', place.id, { place }), mix(square, stage), moment)
    if (place !== this.#places[0]) return
    heights.forEach((height, side) => {
      const edge = this.#shelf('edges', mix(place.id, side), { place, side })
      if (edge.climb(height, moment, this.#outing) && edge === this.#chosen?.shelf) this.gains++
    })
    for (const fact of slow)
      this.#visit(
        this.#shelf('facts', mix(place.id, fact.id), { place, fact }),
        mixNumber(square, roughValue(fact)),
        moment,
      )
  }

  #shelf(sort: Sort, id: number, subject?: Subject): Shelf<W> {
    const key = mix(sorts.indexOf(sort), mix(id, 1)) >> 1
    let shelf = this.#shelves.get(key)
    if (!shelf) {
      this.#shelves.set(key, (shelf = new Shelf()))
      this.#bySort[sort].push({ ...subject, shelf })
    }
    return shelf
  }

  #visit(shelf: Shelf<W>, hash: number, moment: Moment<W>, heights?: readonly number[]): boolean {
    if (!shelf.visit(hash, moment, this.#outing, heights)) return false
    const isSought = shelf === this.#map || shelf === this.#progress || shelf === this.#chosen?.shelf
    this.size++
    if (isSought) this.gains++
    this.#worth += (isSought ? 1 : 0.1) / (2 + shelf.marks.length / 50)
    return true
  }
}

/** Small whole numbers count exactly, and other numbers by their first few bits. */
function roughValue({ value, isNumber }: Field): number {
  if (!isNumber || (Number.isInteger(value) && Math.abs(value) <= 32)) return value
  return Math.abs(value) < 1 / 16 ? Math.sign(value) / 16 : roughly(2, value)
}
