// The choice of which kept world to go on from.

import type { Archive } from './archive.js'
import type { Atlas, Region } from './atlas.js'
import type { Dice } from './dice.js'
import type { Field } from './field.js'
import { heightOf, keyBeside, keysTowards, sides, type Place, type Side } from './places.js'
import type { Advice } from './plan.js'
import { footingOf, type Mark, type Shelf } from './shelf.js'

/** A mark to go on from, the shelf that it should add to, and how to play. It may be at an `edge` of a map. */
export type Choice<W> = Advice & { readonly shelf: Shelf<W>; readonly mark: Mark<W>; readonly edge: Side | undefined }

/** A shelf, and how much it deserves the next outing. */
type Bid<W> = { readonly shelf: Shelf<W>; readonly weight: number }

/** The most that each sort of shelf can bid. Sorts bid apart, so that a noisy field cannot crowd out the rest. */
const shares = { map: 36, otherMap: 1, facts: 16, stages: 24, combinations: 6, records: 8, values: 2 }

export class Chooser<W> {
  readonly #archive: Archive<W>
  readonly #dice: Dice
  /** How often pushing at each edge of the map has lately paid, from 0 to 1. */
  readonly #payoffs: Record<Side, number> = { right: 0.5, left: 0.5, up: 0.5, down: 0.5 }

  constructor(archive: Archive<W>, dice: Dice) {
    this.#archive = archive
    this.#dice = dice
  }

  choose(): Choice<W> | undefined {
    const dice = this.#dice
    const { maps, places } = this.#archive
    const bids = this.#bids().filter(({ shelf }) => shelf.marks.length > 0)
    if (bids.length === 0) return undefined
    const { shelf } = dice.weighted(bids, ({ weight }) => weight)
    const place = places[shelf === maps[1] ? 1 : 0]
    const edgeShare = shelf === maps[0] ? 0.2 + Math.min(0.5, Math.max(...Object.values(this.#payoffs))) : 0.35
    const edge = place && shelf.marks.length > 8 && dice.chance(edgeShare) ? this.#pickEdge(shelf, place) : undefined
    const mark = place && edge ? this.#nearEdge(shelf, place, edge) : this.#anywhereOn(shelf)
    mark.visits += 2
    const { plan } = mark.way
    const side = edge ?? dice.weighted(sides, (one) => 0.02 + this.#openness(shelf, mark, one))
    mark.tried = [...mark.tried.slice(-20), side]
    return { shelf, mark, edge, plan, keys: place ? keysTowards(place, side, dice) : [] }
  }

  /** Learns from the outing that has just ended. */
  review({ shelf, mark, edge }: Choice<W>, hasMilestone: boolean): void {
    shelf.review(this.#archive.outing, mark, hasMilestone)
    if (edge && shelf === this.#archive.maps[0])
      this.#payoffs[edge] += (Number(shelf.fruitless === 0) - this.#payoffs[edge]) / 8
  }

  #anywhereOn(shelf: Shelf<W>): Mark<W> {
    const isDiving = shelf === this.#archive.combinations && this.#dice.chance(0.7)
    return isDiving ? this.#deep(shelf) : this.#atFrontier(shelf)
  }

  /** A mark that has seldom been visited, and that has unexplored squares beside it. */
  #atFrontier(shelf: Shelf<W>): Mark<W> {
    const scoreOf = (mark: Mark<W>): number => {
      const open = sides.reduce((sum, side) => sum + this.#openness(shelf, mark, side), 0.1)
      return (open * (1 + footingOf(mark.way))) / (2 + mark.visits)
    }
    return this.#dice.bestOf(shelf.marks, scoreOf, this.#dice.below(40))
  }

  /** How likely it is that a new square lies to one side of a mark. After a try or two, it is probably a wall. */
  #openness(shelf: Shelf<W>, { way: { square }, tried }: Mark<W>, side: Side): number {
    const beside = square && keyBeside(square, side)
    if (beside === undefined || shelf.has(beside)) return 0
    const tries = tried.reduce((count, one) => count + Number(one === side), 1)
    // Where the player has been before, there is no wall.
    return this.#archive.maps[0].has(beside) ? 4 / tries : 1 / (tries * tries)
  }

  /** A mark that took many changes to reach, as a late wave of enemies does. */
  #deep({ marks }: Shelf<W>): Mark<W> {
    return this.#dice.bestOf(marks, ({ way, visits }) => way.depth - Math.sqrt(visits) / 2, 8 + this.#dice.below(40))
  }

  #nearEdge({ marks }: Shelf<W>, place: Place, edge: Side): Mark<W> {
    // The very edge is often a fall that cannot be stopped, so a mark with no footing is soon given up.
    const scoreOf = ({ way, visits }: Mark<W>): number =>
      heightOf(way.square, place, edge) + (footingOf(way) ? 2 - Math.sqrt(visits) / 2 : -visits / 2)
    return this.#dice.bestOf(marks, scoreOf, 8 + this.#dice.below(40))
  }

  /** An edge that has moved far is likely to be the way on, and one that has not is likely to be a wall or the floor. */
  #pickEdge({ marks }: Shelf<W>, place: Place): Side {
    const stepsTo = ({ way }: Mark<W>): number => (way.square?.place === place.id ? way.moment.steps : Infinity)
    const origin = marks.reduce((nearest, mark) => (stepsTo(mark) < stepsTo(nearest) ? mark : nearest))
    return this.#dice.weighted(sides, (side) => {
      const heightAt = ({ way }: Mark<W>): number => heightOf(way.square, place, side)
      const reach = heightAt(this.#dice.bestOf(marks, heightAt, 16)) - heightAt(origin)
      const weight = (reach > 1 ? reach : 1) * (0.1 + this.#payoffs[side])
      return weight * weight
    })
  }

  #bids(): readonly Bid<W>[] {
    const { maps, atlases, stages, combinations, records, values, branches, outing } = this.#archive
    const factBids: Bid<W>[] = []
    for (const [fact, atlas] of atlases) if (fact.isFact) factBids.push(this.#nominee(atlas, Infinity))
    const recordBids: Bid<W>[] = []
    for (const [field, shelves] of records)
      for (const shelf of shelves) if (shelf.marks.length > 0) recordBids.push(contested(shelf, field, outing))
    return [
      fading(shares.map, maps[0]),
      fading(shares.otherMap, maps[1]),
      fading(shares.combinations, combinations),
      ...this.#oneOf(shares.facts, factBids),
      ...this.#oneOf(shares.stages, stages.regions.length > 0 ? [this.#nominee(stages, 4)] : []),
      ...this.#oneOf(shares.records, recordBids),
      ...this.#oneOf(shares.values, [branches, ...values.values()].map(growing)),
    ]
  }

  /** An atlas's newest region, or an appealing one. Each region, up to `mostDoubt`, makes it likelier to be noise. */
  #nominee({ regions }: Atlas<W>, mostDoubt: number): Bid<W> {
    const dice = this.#dice
    const worthOf = (region: Region<W>): number => {
      const depth = region.squares.marks[0]!.way.depth / this.#archive.deepest
      return region.appealBeside(this.#archive.maps[0]) * (0.3 + 1.5 * depth * depth)
    }
    const region = dice.chance(0.3) ? regions.at(-1)! : dice.bestOf(regions, worthOf, dice.below(24))
    return { shelf: region.squares, weight: worthOf(region) / Math.sqrt(Math.min(regions.length, mostDoubt)) }
  }

  /** The one bid that a sort makes, which is low if none of its shelves deserves much. */
  #oneOf(share: number, bids: readonly Bid<W>[]): readonly Bid<W>[] {
    if (bids.length === 0) return []
    const { shelf, weight } = this.#dice.weighted(bids, (bid) => bid.weight * bid.weight)
    return [{ shelf, weight: share * Math.sqrt(weight) }]
  }
}

/** A shelf that has stopped growing is probably complete, and a huge one is probably too fine. */
function fading<W>(share: number, shelf: Shelf<W>): Bid<W> {
  const staleness = shelf.fruitless / (10 + Math.min(shelf.marks.length, 200) / 6)
  return { shelf, weight: (share / (1 + staleness * staleness) + share / 60) / (1 + shelf.marks.length / 1000) }
}

/** A record that has stood for long is a limit, and one that every outing breaks is only a clock. */
function contested<W>(shelf: Shelf<W>, { isWhole, isChurning }: Field, outing: number): Bid<W> {
  const age = (outing - shelf.grewAt) / (50 + shelf.grewAt / 2)
  const contest = 0.02 + 4 * shelf.promise * (1 - shelf.promise)
  return {
    shelf,
    weight: ((isWhole ? 1 : 0.4) * contest) / (1 + age * age) / (1 + shelf.barren / (isChurning ? 8 : 100)),
  }
}

/** A shelf of values is best while it is small and still growing. */
const growing = <W>(shelf: Shelf<W>): Bid<W> => ({
  shelf,
  weight: (0.1 + shelf.promise / Math.sqrt(1 + shelf.marks.length)) / (1 + shelf.barren / 100),
})
