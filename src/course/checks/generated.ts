// Inputs drawn from a seed. An input is known by the whole numbers that were chosen to make it, so fewer or lower
// numbers make a simpler one of the same kind, and a generator need not know how to shrink.

import { clamp } from '../../core/geometry/numbers.js'
import { makeRng, randomInt } from '../../core/world/random.js'
import { idOf } from '../../render/svg/markup.js'
import type { Shrinkable, Trial } from './trial.js'

/** Where a generator gets its choices. */
export type Draw = {
  /** A whole number from `low` to `high`. It shrinks towards 0. */
  int(low: number, high: number): number
  /** One of some items. It shrinks towards the first. */
  pick<A>(items: readonly A[]): A
  /** A list of up to `most` items. It shrinks by losing some. */
  list<A>(most: number, item: () => A): A[]
}

/** The numbers that made an input, what each could be at its simplest, and which of them made each item of a list. */
type Choices = {
  readonly numbers: number[]
  readonly simplest: number[]
  readonly items: { readonly lengthAt: number; readonly from: number; readonly to: number }[]
}

type Choose = (low: number, high: number, index: number) => number

/** A `Draw` that gets each number from `choose`, and notes it in `choices`. */
export function drawWith(choose: Choose, choices: Choices = { numbers: [], simplest: [], items: [] }): Draw {
  const { numbers, simplest, items } = choices
  function int(low: number, high: number): number {
    if (!Number.isInteger(low) || !Number.isInteger(high) || low > high)
      throw new Error(`A draw cannot choose from ${low} to ${high}; give two whole numbers, the lower first.`)
    simplest.push(clamp(low, high, 0))
    numbers.push(choose(low, high, numbers.length))
    return numbers.at(-1)!
  }
  function list<A>(most: number, item: () => A): A[] {
    const lengthAt = numbers.length
    return Array.from({ length: int(0, most) }, () => {
      const from = numbers.length
      const made = item()
      items.push({ lengthAt, from, to: numbers.length })
      return made
    })
  }
  function pick<A>(options: readonly A[]): A {
    if (options.length === 0) throw new Error('draw.pick was given an empty list; check for that before you call it.')
    return options[int(0, options.length - 1)]!
  }
  return { int, list, pick }
}

/** Chooses at random, from a seed. */
export function chooserFor(seed: number): (low: number, high: number) => number {
  let rng = makeRng(seed)
  return (low, high) => {
    const [number, next] = randomInt(low, high, rng)
    rng = next
    return number
  }
}

/**
 * Trials on inputs drawn from a seed, the simplest first. One that fails is made as simple as it can be.
 * @example
 * const trials = generated((draw) => {
 *   const numbers = draw.list(8, () => draw.int(-9, 9))
 *   return value(`Math.max(...${show(numbers)})`, () => Math.max(...numbers))
 * })
 */
export function generated(
  make: (draw: Draw) => Trial,
  { count = 50, seed = 1 }: { readonly count?: number; readonly seed?: number } = {},
): readonly Trial[] {
  const atRandom = chooserFor(seed)
  // Faults gather at the ends of a range, so each end is chosen one time in sixteen.
  const choose: Choose = (low, high) => [low, high][atRandom(0, 15)] ?? atRandom(low, high)
  return Array.from({ length: count }, () => drawn(make, choose))
    .sort((a, b) => a.length - b.length || a.distance - b.distance)
    .map(({ trial }) => trial)
}

/** A trial, how many numbers made it, and how far they are from their simplest. */
function drawn(make: (draw: Draw) => Trial, choose: Choose): { trial: Shrinkable; length: number; distance: number } {
  const choices: Choices = { numbers: [], simplest: [], items: [] }
  const trial = make(drawWith(choose, choices))
  const { numbers, simplest } = choices
  let simpler: readonly (readonly number[])[] | undefined
  function smaller(index: number): Shrinkable | undefined {
    const fewer = (simpler ??= simplerThan(choices))[index]
    return fewer && drawn(make, (low, high, at) => clamp(low, high, fewer[at] ?? 0)).trial
  }
  const distance = numbers.reduce((total, number, index) => total + Math.abs(number - simplest[index]!), 0)
  return {
    trial: { ...trial, smaller, id: idOf(`${trial.input} ${numbers.join()}`) },
    length: numbers.length,
    distance,
  }
}

/** Choices with part of a list left out, and then with one number nearer to its simplest. */
function simplerThan({ numbers, simplest, items }: Choices): readonly (readonly number[])[] {
  const without = (lengthAt: number, lost: Readonly<Choices['items']>): readonly number[] =>
    numbers.with(lengthAt, numbers[lengthAt]! - lost.length).toSpliced(lost[0]!.from, lost.at(-1)!.to - lost[0]!.from)
  const shorter = [...new Set(items.map(({ lengthAt }) => lengthAt))].flatMap((lengthAt) =>
    stretchesOf(items.filter((item) => item.lengthAt === lengthAt)).map((lost) => without(lengthAt, lost)),
  )
  const lower = numbers.flatMap((number, index) =>
    items.some(({ lengthAt }) => lengthAt === index)
      ? []
      : halvings(number - simplest[index]!).map((gap) => numbers.with(index, number - gap)),
  )
  return [...shorter, ...lower]
}

/** A whole number, its half, and so on down to 1 or -1. */
function halvings(first: number): readonly number[] {
  const all: number[] = []
  for (let number = first; number !== 0; number = Math.trunc(number / 2)) all.push(number)
  return all
}

/** The parts of a list that are worth leaving out: all of it, then each half, and so on down to each item. */
export const stretchesOf = <A>(list: readonly A[]): readonly (readonly A[])[] =>
  halvings(list.length).flatMap((size) =>
    Array.from({ length: Math.floor(list.length / size) }, (_, turn) =>
      list.slice(list.length - (turn + 1) * size, list.length - turn * size),
    ),
  )
