import type { Clock } from '../checkpoints.js'
import { mostCopied } from './rehearse.js'

/** In slots copied, which take about 10 ns each: enough for the first steps of any world, and then a few per cent of the time. */
const savings = 2 * mostCopied
const earnedEachMillisecond = 1500
/** A look that costs this much could be felt as a stutter, so it is charged double, and a bigger one more still. */
const noticeable = 300_000
/** When a whole look cannot be paid for, the top of the world may still be. */
const glance = 1000

/** Decides how much of a world may be looked at now, so that checks stay cheap whatever its size. */
export class Allowance {
  readonly #clock: Clock
  #time: number
  #forLooks = savings
  #forGlances = savings

  constructor(clock: Clock) {
    this.#clock = clock
    this.#time = clock()
  }

  /** How many slots may be copied now. */
  limit(): number {
    const now = this.#clock()
    const earned = (now - this.#time) * earnedEachMillisecond
    this.#time = now
    this.#forLooks = Math.min(savings, this.#forLooks + earned)
    this.#forGlances = Math.min(savings, this.#forGlances + earned)
    return this.#forLooks > 0 ? mostCopied : this.#forGlances > 0 ? glance : 0
  }

  /** Pays for what was copied under a limit. */
  spend(limit: number, cost: number): void {
    if (limit === glance) this.#forGlances -= cost
    else this.#forLooks -= cost * (1 + cost / noticeable)
  }
}
