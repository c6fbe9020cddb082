import type { Script } from '../tape.js'
import type { Moment } from './moment.js'

/** A hash that is the same for two worlds that differ only by clocks and the like. */
type Likeness<W> = (moment: Moment<W>) => number

/** The inputs along a trail of moments, without each stretch that only came back to where it began. */
export function withoutDetours<W>(trail: readonly Moment<W>[], likenessOf: Likeness<W>): Script {
  // With a key down, the inputs on each side of a cut might not fit together.
  const hashes = trail.map((moment) => (moment.held.length === 0 ? likenessOf(moment) : undefined))
  const lastAt = new Map(hashes.map((hash, index) => [hash, index]))
  const inputs: Script[number][] = []
  for (let index = 0; index < trail.length; index++) {
    if (hashes[index] !== undefined) index = lastAt.get(hashes[index])!
    const next = trail[index + 1]?.past
    if (next) inputs.push(next.input)
  }
  return inputs
}
