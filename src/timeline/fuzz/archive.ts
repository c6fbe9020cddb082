// The worlds that reached something new.

import { entryIn } from '../../core/collections.js'
import { Atlas, type Region } from './atlas.js'
import { mixNumber, type Field } from './field.js'
import type { Moment } from './moment.js'
import { findPlaces, squareOf, type Place } from './places.js'
import type { Plan } from './plan.js'
import { Shelf, type Visit } from './shelf.js'
import type { Survey } from './survey.js'

const maxFacts = 24
/** A fact with more values than this is not thought to have a new one by any great feat. */
const fewValues = 30

export class Archive<W> {
  /** The two likeliest positions, and the squares that each has been on. */
  places: readonly Place[] = []
  readonly maps = [new Shelf<W>(), new Shelf<W>()] as const
  /** The player's squares again, for each value of one fact, and for each set of rare facts. */
  readonly atlases = new Map<Field, Atlas<W>>()
  readonly stages = new Atlas<W>()
  /** Each set of values that the slow fields have had together. */
  readonly combinations = new Shelf<W>()
  /** The highest and the lowest value of each field. */
  readonly records = new Map<Field, readonly [highest: Shelf<W>, lowest: Shelf<W>]>()
  /** Each rough value of each field, and each branch of the code. */
  readonly values = new Map<Field, Shelf<W>>()
  readonly branches = new Shelf<W>()

  /** How many marks there are. */
  size = 0
  /** The greatest depth of any visit. */
  deepest = 1
  /** The moments that reached a branch, or a new value of a slow field. */
  readonly milestones: Moment<W>[] = []
  /** How often new ground has been gained: a square, or whatever an outing set out for. */
  gains = 0
  /** The number of the latest outing, and what it has been worth so far. */
  outing = 0
  worth = 0
  #plan: Plan | undefined
  #sought: Shelf<W> | undefined
  readonly #depths = new Map<number, number>()
  #depth = 0
  #surveys = 0
  #latestHash = 0
  #latestSquare: number | undefined
  #latestStage: number | undefined

  constructor(first: Survey) {
    first.values.forEach((value, field) => (field.first = value))
  }

  /** Begins an outing from a world, against which the next is compared. It may hope to add to one shelf. */
  setOut(survey: Survey, plan?: Plan, sought?: Shelf<W>, depth = 0): void {
    this.#depth = depth
    this.outing++
    this.worth = 0
    this.#plan = plan
    this.#sought = sought
    this.#latestHash = survey.hash
    this.#latestStage = this.#latestSquare = undefined
    // The gap keeps a field that this world lacks from seeming to have been in the survey before.
    this.#surveys += 2
    survey.values.forEach((value, field) => field.startFrom(value, this.#surveys))
  }

  /** Keeps a moment if its world, or the code that led to it, is new in any way. */
  offer(moment: Moment<W>, survey: Survey, branches: readonly number[], isOver: boolean): void {
    const way: Visit<W> = { moment, outing: this.outing, plan: this.#plan, square: undefined, depth: this.#depth }
    for (const branch of branches) if (this.#visit(this.branches, branch, way)) this.#celebrate(moment, 1)
    if (survey.hash === this.#latestHash) return
    this.#latestHash = survey.hash
    this.#surveys++
    const facts: Field[] = []
    survey.values.forEach((value, field) => {
      if (field.read(value, this.#surveys)) this.#offerValue(way, field, isOver)
      if (value !== field.first && field.isFact) facts.push(field)
    })
    if (isOver) return
    const chief = this.#chief(facts)
    const deeper = this.#offerCombination(way, chief)
    const [square, otherSquare] = this.places.map((place) => squareOf(place, this.#surveys))
    if (square) this.#visit(this.maps[0], square.key, { ...deeper, square })
    if (otherSquare) this.#visit(this.maps[1], otherSquare.key, { ...deeper, square: otherSquare })
    this.#offerFacts({ ...deeper, square }, chief)
  }

  /** Thinks again about which fields are the player's position. */
  review(): void {
    const [before] = this.places
    this.places = findPlaces([...this.values.keys()], this.places)
    this.places.forEach((place, rank) => this.maps[rank]?.keepTo(place))
    const [place] = this.places
    if (!place || place.id === before?.id) return
    for (const { regions } of [this.stages, ...this.atlases.values()])
      for (const { squares } of regions) squares.keepTo(place)
  }

  /** The facts that change least. Of those that have always changed together, one stands for all. */
  #chief(facts: Field[]): readonly Field[] {
    const [place] = this.places
    return facts
      .filter((fact) => fact !== place?.across.field && fact !== place?.up.field)
      .sort((a, b) => a.changes - b.changes || a.history - b.history)
      .filter((fact, index, all) => fact.history !== all[index - 1]?.history)
      .slice(0, maxFacts)
  }

  #offerValue(way: Visit<W>, field: Field, isOver: boolean): void {
    const shelf = entryIn(this.values, field, () => new Shelf<W>())
    const isNew = this.#visit(shelf, mixNumber(0, field.roughValue), way)
    if (isNew && field.isSlow && shelf.marks.length < fewValues) this.#celebrate(way.moment, 1 / shelf.marks.length)
    if (!field.isNumber || isOver || !Number.isFinite(field.value) || field.value === field.first) return
    const [highest, lowest] = entryIn(this.records, field, () => [new Shelf<W>(), new Shelf<W>()] as const)
    // A field that the first world lacked has NaN for its first value, and may set either record.
    if (!(field.value < field.first)) highest.climb(field.value, way)
    if (!(field.value > field.first)) lowest.climb(-field.value, way)
  }

  /** Offers the slow fields' values together, and gives the visit with the depth that they have. */
  #offerCombination(way: Visit<W>, facts: readonly Field[]): Visit<W> {
    const hash = facts.reduce((sum, fact) => (fact.isSlow ? sum + hashOf(fact) : sum) | 0, 0)
    this.#depth = entryIn(this.#depths, hash, () => this.#depth + 1)
    this.deepest = Math.max(this.deepest, this.#depth)
    const deeper = { ...way, depth: this.#depth }
    if (this.#visit(this.combinations, hash, deeper)) this.worth += 1 / (2 + this.combinations.marks.length / 20)
    return deeper
  }

  #offerFacts(way: Visit<W>, facts: readonly Field[]): void {
    const key = way.square?.key ?? 0
    // It is where the player was that counts, since every death ends at the same start.
    const entrance = this.#latestSquare ?? way.square?.key ?? this.outing
    this.#latestSquare = way.square?.key
    const rare: Region<W>[] = []
    let stage = 0
    for (const fact of facts) {
      const region = entryIn(this.atlases, fact, () => new Atlas<W>()).regionFor(fact.roughValue)
      if (!region) continue
      if (fact.changedAt === this.#surveys) region.enterAt(entrance)
      this.#visit(region.squares, key, way)
      if (!fact.isSlow || !region.isRare) continue
      stage = (stage + hashOf(fact)) | 0
      rare.push(region)
    }
    const region = this.stages.regionFor(stage, rare)
    if (stage !== (this.#latestStage ?? stage)) region?.enterAt(entrance)
    if (region) this.#visit(region.squares, key, way)
    this.#latestStage = stage
  }

  #celebrate(moment: Moment<W>, worth: number): void {
    if (this.milestones.at(-1) !== moment) this.milestones.push(moment)
    this.worth += worth
    this.gains++
  }

  #visit(shelf: Shelf<W>, hash: number, way: Visit<W>): boolean {
    if (!shelf.visit(hash, way)) return false
    this.size++
    if (shelf !== this.maps[0] && shelf !== this.#sought) return true
    this.gains++
    this.worth += 1 / (2 + shelf.marks.length / 50)
    return true
  }
}

const hashOf = (fact: Field): number => mixNumber(fact.id, fact.roughValue)
