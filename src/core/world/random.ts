// The generator is Chris Doty-Humphrey's sfc32. Saved games rely on a seed dealing the same numbers for ever,
// so the sequence is pinned here and by tests, where no upgrade of a dependency can change it.

import type { State } from 'fp-ts/lib/State.js'

/** A random generator, as a plain value. Each draw gives a result and the generator for the next draw. */
export type Rng = readonly [a: number, b: number, c: number, counter: number]

/** A draw that is still waiting for its generator: an fp-ts `State`. */
export type Random<A> = State<Rng, A>

const twoTo32 = 0x1_0000_0000
const twoTo53 = Number.MAX_SAFE_INTEGER + 1

function next32([a, b, c, counter]: Rng): [number, Rng] {
  const result = (a + b + counter) | 0
  return [result >>> 0, [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0, (counter + 1) | 0]]
}

function next53(rng: Rng): [number, Rng] {
  const [high, afterHigh] = next32(rng)
  const [low, afterLow] = next32(afterHigh)
  return [(high >>> 11) * twoTo32 + low, afterLow]
}

/**
 * The generator for a seed, which is a whole number. The same seed always gives the same draws.
 * @example const [roll, nextRng] = randomInt(1, 6, makeRng(7))
 */
export function makeRng(seed: number): Rng {
  let rng: Rng = [0, seed | 0, Math.floor(seed / twoTo32) | 0, 1]
  // Neighbouring seeds start alike, so stir them apart.
  for (let round = 0; round < 16; round++) rng = next32(rng)[1]
  return rng
}

/**
 * A whole number from `low` to `high`, both included, each as likely as any other.
 * @example randomInt(3, 3, makeRng(1))[0] // => 3
 */
export function randomInt(low: number, high: number, rng: Rng): [number, Rng]
export function randomInt(low: number, high: number): Random<number>
export function randomInt(low: number, high: number, rng?: Rng): [number, Rng] | Random<number> {
  if (!rng) return (later) => randomInt(low, high, later)
  const count = high - low + 1
  if (!Number.isInteger(low) || !Number.isSafeInteger(count) || count < 1) {
    throw new Error(`randomInt cannot choose from ${low} to ${high}; give it two whole numbers, the lower first.`)
  }
  // Draws from the uneven remainder at the top would favour low numbers, so they are drawn again.
  const fairLimit = twoTo53 - (twoTo53 % count)
  let [bits, next] = next53(rng)
  while (bits >= fairLimit) [bits, next] = next53(next)
  return [low + (bits % count), next]
}

/** A number from `low` up to, but not including, `high`. */
export function randomFloat(low: number, high: number, rng: Rng): [number, Rng]
export function randomFloat(low: number, high: number): Random<number>
export function randomFloat(low: number, high: number, rng?: Rng): [number, Rng] | Random<number> {
  if (!rng) return (later) => randomFloat(low, high, later)
  const [bits, next] = next53(rng)
  return [low + (bits / twoTo53) * (high - low), next]
}

/**
 * One item of a list, which must not be empty.
 * @example pick(['only'], makeRng(1))[0] // => 'only'
 */
export function pick<A>(items: readonly A[], rng: Rng): [A, Rng]
export function pick<A>(items: readonly A[]): Random<A>
export function pick<A>(items: readonly A[], rng?: Rng): [A, Rng] | Random<A> {
  if (!rng) return (later) => pick(items, later)
  if (items.length === 0) throw new Error('pick was given an empty list; check for that before you call it.')
  const [index, next] = randomInt(0, items.length - 1, rng)
  return [items[index]!, next]
}

/**
 * The same items in a random order, each order as likely as any other.
 * @example const [deck, nextRng] = shuffle(range(52), makeRng(7))
 */
export function shuffle<A>(items: readonly A[], rng: Rng): [readonly A[], Rng]
export function shuffle<A>(items: readonly A[]): Random<readonly A[]>
export function shuffle<A>(items: readonly A[], rng?: Rng): [readonly A[], Rng] | Random<readonly A[]> {
  if (!rng) return (later) => shuffle(items, later)
  const shuffled = [...items]
  let current = rng
  for (let last = shuffled.length - 1; last > 0; last--) {
    const [chosen, next] = randomInt(0, last, current)
    const item = shuffled[chosen]!
    shuffled[chosen] = shuffled[last]!
    shuffled[last] = item
    current = next
  }
  return [shuffled, current]
}

/**
 * Makes the same kind of draw many times. Unlike a long chain of `State`s, it cannot overflow the stack.
 * @example const [dice, nextRng] = randomList(5, randomInt(1, 6), makeRng(7))
 */
export function randomList<A>(count: number, draw: Random<A>, rng: Rng): [readonly A[], Rng]
export function randomList<A>(count: number, draw: Random<A>): Random<readonly A[]>
export function randomList<A>(count: number, draw: Random<A>, rng?: Rng): [readonly A[], Rng] | Random<readonly A[]> {
  if (!rng) return (later) => randomList(count, draw, later)
  const results: A[] = []
  let current = rng
  while (results.length < count) {
    const [result, next] = draw(current)
    results.push(result)
    current = next
  }
  return [results, current]
}
