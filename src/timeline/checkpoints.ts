import { bytesBeyond } from './contents.js'
import { countBelow } from './tape.js'

/** Milliseconds from any fixed moment. It decides only where checkpoints go, never what a world is. */
export type Clock = () => number

type Checkpoint<S> = { readonly state: S; readonly bytesSoFar: number }

/** How much work may lie between two checkpoints, and so about how long a seek takes. */
const firstSpacingMilliseconds = 2
const maxBytes = 16_000_000
/** Thinning cannot help a game whose single worlds are bigger than the budget. */
const fewestWorthThinning = 16

/**
 * Worlds kept along a run, so that a seek replays only a little. They are placed by cost: one after each couple of
 * milliseconds of work, whether that was one step or thousands. Past a memory budget, every other one is dropped.
 */
export class Checkpoints<S extends { readonly position: number }> {
  readonly clock: Clock
  #kept: Checkpoint<S>[]
  #seen = new WeakSet<object>()
  #spacing = firstSpacingMilliseconds
  #workSinceLast = 0

  constructor(clock: Clock, first: S) {
    this.clock = clock
    this.#kept = [{ state: first, bytesSoFar: 0 }]
  }

  /** Notes that the newest state took this long to reach from the one before. */
  offer(state: S, milliseconds: number): void {
    this.#workSinceLast += milliseconds
    if (this.#workSinceLast < this.#spacing) return
    this.#workSinceLast = 0
    this.#keep(state)
    if (this.#kept.at(-1)!.bytesSoFar > maxBytes && this.#kept.length > fewestWorthThinning) this.#thin()
  }

  /** The last state kept at or before a position. */
  nearest(position: number): S {
    return this.#kept[this.#countUpTo(position) - 1]!.state
  }

  /** The checkpoints of a branch that leaves this run at a state. */
  fork(state: S): Checkpoints<S> {
    const copy = new Checkpoints(this.clock, state)
    copy.#kept = this.#kept.slice(0, this.#countUpTo(state.position))
    copy.#seen = this.#seen
    copy.#spacing = this.#spacing
    // How much work lies behind the fork is not known, so the branch keeps its first step.
    copy.#workSinceLast = this.#spacing
    return copy
  }

  #countUpTo(position: number): number {
    return countBelow(position + 1, this.#kept.length, (index) => this.#kept[index]!.state.position)
  }

  #keep(state: S): void {
    this.#kept.push({ state, bytesSoFar: this.#kept.at(-1)!.bytesSoFar + bytesBeyond(this.#seen, state) })
  }

  #thin(): void {
    const survivors = this.#kept.filter((_, index) => index > 0 && index % 2 === 0)
    this.#kept.length = 1
    this.#spacing *= 2
    // What the newest world holds is the game's own data, which is in memory anyway.
    this.#seen = new WeakSet()
    bytesBeyond(this.#seen, survivors.at(-1)?.state)
    for (const { state } of survivors) this.#keep(state)
  }
}
