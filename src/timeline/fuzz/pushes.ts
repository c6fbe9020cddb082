import { entryIn } from '../../core/collections.js'
import type { Dice } from './dice.js'
import type { Chord } from './keyboard.js'

/** Which keys raise a field, and which lower it. */
export class Pushes {
  /** For each chord, the times that it has raised the field less the times that it has lowered it. */
  readonly #tallies = new Map<string, { readonly chord: Chord; net: number }>()

  /** How many more times the steadiest key has moved it one way than the other. */
  get strength(): number {
    return Math.max(0, ...[...this.#tallies.values()].map(({ net }) => Math.abs(net)))
  }

  add(chord: Chord, sign: number): void {
    entryIn(this.#tallies, String(chord), () => ({ chord, net: 0 })).net += sign
  }

  /** Whether some key moves this field and not another. That tells a second axis from the first one's speed. */
  hasKeyUnlike(other: Pushes): boolean {
    return [...this.#tallies.keys()].some((name) => !other.#tallies.has(name))
  }

  /**
   * A chord that moves the field one way, or with a `sign` of 0 either way. The steadiest is by far the likeliest, since
   * a key that ends a pause seems to move everything.
   */
  pick(sign: number, dice: Dice): Chord | undefined {
    const tallies = [...this.#tallies.values()].filter(({ net }) => (sign === 0 ? net !== 0 : net * sign > 0))
    return tallies.length > 0 ? dice.weighted(tallies, ({ net }) => Math.abs(net * net * net)).chord : undefined
  }
}
