import { makeRng, type Random, type Rng } from '../../core/world/random.js'

/** A generator that keeps its own place, for a search that draws at every turn. */
export class Dice {
  #rng: Rng
  #counter: number

  constructor(seed: number) {
    this.#rng = makeRng(seed)
    this.#counter = this.#rng[0]
  }

  readonly draw = <A>(random: Random<A>): A => {
    const [value, next] = random(this.#rng)
    this.#rng = next
    return value
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    // A 32-bit hash of a counter is random enough, and far quicker than a draw, which makes new values.
    this.#counter = (this.#counter + 0x9e3779b9) | 0
    let bits = Math.imul(this.#counter ^ (this.#counter >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x1_0000_0000
  }

  below(count: number): number {
    return Math.floor(this.fraction() * count)
  }

  chance(probability: number): boolean {
    return this.fraction() < probability
  }

  pick<A>(items: readonly A[]): A {
    return items[this.below(items.length)]!
  }

  /** The best of one item and a few rivals, which are drawn mostly from the end of the list. */
  bestOf<A>(items: readonly A[], scoreOf: (item: A) => number, rivals: number): A {
    let best = this.pick(items)
    for (let left = Math.min(rivals, 2 * items.length - 2); left > 0; left--) {
      const share = this.fraction()
      const rival = items[items.length - 1 - Math.floor(items.length * share * share)]!
      if (scoreOf(rival) > scoreOf(best)) best = rival
    }
    return best
  }

  /** One of some items, each as likely as its weight. */
  weighted<A>(items: readonly A[], weightOf: (item: A) => number): A {
    const weights = items.map(weightOf)
    let left = this.fraction() * weights.reduce((sum, weight) => sum + weight, 0)
    return items.find((_, index) => (left -= weights[index]!) < 0) ?? items[0]!
  }
}
