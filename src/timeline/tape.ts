import type { GameEvent } from '../core/event.js'
import { oneTick, type Input } from '../core/step.js'

/** Inputs in order, with each stretch of ticks written as its count. */
export type Script = readonly (GameEvent | number)[]

/** An event other than a motion, and the position of the world that it was sent to. */
export type Landmark = { readonly position: number; readonly event: GameEvent }

/**
 * Up to `eventsPerPage` events. Each takes three numbers: its position, then either a mouse motion's x and y in
 * 64ths of a pixel, or `notMotion` and its index in `others`. Ticks are the gaps between positions, and take no room.
 */
type Page = { numbers: number[] | Int32Array; readonly others: GameEvent[] }

const eventsPerPage = 512
const notMotion = -(2 ** 31)

const fitsInPage = (coordinate: number): boolean =>
  Object.is(((coordinate * 64) | 0) / 64, coordinate) && coordinate * 64 !== notMotion

/**
 * The inputs of a run, packed small. A tape only grows, so runs share one and each reads up to its own length.
 * Positions count from 0: the input at position `n` leads from the world at `n` to the world at `n + 1`.
 */
export class Tape {
  #pages: Page[] = []
  #eventCount = 0
  #length = 0

  /** How many steps are on the tape. */
  get length(): number {
    return this.#length
  }

  addTick(): void {
    this.#length++
  }

  addEvent(event: GameEvent): void {
    if (this.#eventCount % eventsPerPage === 0) {
      const full = this.#pages.at(-1)
      if (full) full.numbers = Int32Array.from(full.numbers)
      this.#pages.push({ numbers: [], others: [] })
    }
    const page = this.#pages.at(-1)!
    const numbers = page.numbers as number[]
    if (event.kind === 'motion' && event.pointer === 0 && event.at.every(fitsInPage)) {
      numbers.push(this.#length, event.at[0] * 64, event.at[1] * 64)
    } else {
      numbers.push(this.#length, notMotion, page.others.push(event) - 1)
    }
    this.#eventCount++
    this.#length++
  }

  /** A tape of the first `length` steps, which can then grow its own way. Full pages are shared. */
  fork(length: number): Tape {
    const copy = new Tape()
    const kept = this.#eventsBefore(length)
    const fullPages = Math.floor(kept / eventsPerPage)
    copy.#pages = this.#pages.slice(0, fullPages)
    copy.#eventCount = fullPages * eventsPerPage
    for (let index = copy.#eventCount; index < kept; index++) {
      copy.#length = this.#positionOf(index)
      copy.addEvent(this.#eventAt(index))
    }
    copy.#length = length
    return copy
  }

  /** The inputs between two positions. */
  *read(from: number, to: number): Generator<GameEvent | number> {
    let position = from
    for (let index = this.#eventsBefore(from); index < this.#eventCount; index++) {
      const next = this.#positionOf(index)
      if (next >= to) break
      if (next > position) yield next - position
      yield this.#eventAt(index)
      position = next + 1
    }
    if (to > position) yield to - position
  }

  /** Every event before a position, motions apart, each with its own position. */
  *landmarks(to: number): Generator<Landmark> {
    for (const { numbers, others } of this.#pages) {
      for (let at = 0; others.length > 0 && at < numbers.length && numbers[at]! < to; at += 3) {
        const event = numbers[at + 1] === notMotion ? others[numbers[at + 2]!] : undefined
        if (event && event.kind !== 'motion') yield { position: numbers[at]!, event }
      }
    }
  }

  #eventsBefore(position: number): number {
    return countBelow(position, this.#eventCount, (index) => this.#positionOf(index))
  }

  #positionOf(index: number): number {
    return this.#pages[Math.floor(index / eventsPerPage)]!.numbers[(index % eventsPerPage) * 3]!
  }

  #eventAt(index: number): GameEvent {
    const { numbers, others } = this.#pages[Math.floor(index / eventsPerPage)]!
    const x = numbers[(index % eventsPerPage) * 3 + 1]!
    const y = numbers[(index % eventsPerPage) * 3 + 2]!
    return x === notMotion ? others[y]! : { kind: 'motion', at: [x / 64, y / 64], pointer: 0 }
  }
}

/** How many of `count` rising values are below a limit, by binary search. */
export function countBelow(limit: number, count: number, valueAt: (index: number) => number): number {
  let low = 0
  let high = count
  while (low < high) {
    const middle = (low + high) >>> 1
    if (valueAt(middle) < limit) low = middle + 1
    else high = middle
  }
  return low
}

/** How many steps one entry of a script makes. */
export const stepsOf = (entry: Script[number]): number => (typeof entry === 'number' ? entry : 1)

/** How many steps a script makes. */
export const stepsIn = (script: Script): number => script.reduce<number>((steps, entry) => steps + stepsOf(entry), 0)

/** A script's inputs, a step at a time. */
export function* eachInput(script: Iterable<Script[number]>): Generator<Input> {
  for (const entry of script) {
    if (typeof entry !== 'number') yield entry
    else for (let done = 0; done < entry; done++) yield oneTick
  }
}
