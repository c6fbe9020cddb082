import { makeRng, randomFloat, type Random, type Rng } from '../../core/world/random.js'

/** A generator that keeps its own place, for a search that draws at every turn. */
export class Dice {
  #rng: Rng

  constructor(seed: number) {
    this.#rng = makeRng(seed)
  }

  readonly draw = <A>(random: Random<A>): A => {
    const [value, next] = random(this.#rng)
    this.#rng = next
    return value
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const [value, next] = randomFloat(0, 1, this.#rng)
    this.#rng = next
    return value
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

  /** One of some items, each as likely as its weight. */
  weighted<A>(items: readonly A[], weightOf: (item: A) => number): A {
    let left = this.fraction() * items.reduce((sum, item) => sum + weightOf(item), 0)
    return items.find((item) => (left -= weightOf(item)) < 0) ?? items[0]!
  }
}
