// A number that sums up a value, the same in every engine.

import { contentsOf, isContainer } from '../timeline/contents.js'

/** The sums of containers met before. A step shares most of its world with the last, so little is summed twice. */
export type KnownSums = WeakMap<object, number>

/** Stirs a number into a sum, so that every bit of it matters. */
export function mix(sum: number, part: number): number {
  const stirred = Math.imul(sum ^ part, 0x85ebca6b)
  return Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) ^ (stirred >>> 13)
}

const bits = new DataView(new ArrayBuffer(8))

function sumOfPlain(value: unknown, round: (value: number) => number): number {
  if (typeof value === 'number' && !Number.isNaN(value)) {
    bits.setFloat64(0, round(value) + 0)
    return mix(mix(1, bits.getInt32(0)), bits.getInt32(4))
  }
  const text = typeof value === 'function' ? '' : String(value)
  let sum = typeof value === 'string' ? 2 : 3
  for (let index = 0; index < text.length; index++) sum = mix(sum, text.charCodeAt(index))
  return sum
}

/** A container that is being summed, and how many of its contents have been reached. */
type Level = { readonly container: object; readonly contents: ArrayLike<unknown>; reached: number; sum: number }

/** Equal values have equal sums, as `sameValue` counts equality. `round` may hide small differences between numbers. */
export function checksum(value: unknown, known: KnownSums = new WeakMap(), round = (exact: number) => exact): number {
  const top: Level = { container: [value], contents: [value], reached: 0, sum: 0 }
  const open = [top]
  for (let level = open.at(-1); level; level = open.at(-1)) {
    if (level.reached === level.contents.length) {
      known.set(level.container, level.sum)
      open.pop()
      continue
    }
    const part = level.contents[level.reached]
    if (isContainer(part) && !known.has(part)) {
      // This stands in for its sum meanwhile, in case it holds itself.
      known.set(part, 0)
      open.push({ container: part, contents: contentsOf(part), reached: 0, sum: 4 })
      continue
    }
    level.sum = mix(level.sum, isContainer(part) ? known.get(part)! : sumOfPlain(part, round))
    level.reached++
  }
  return top.sum
}
