import { Pushes } from './pushes.js'

/** A place in a game's worlds, such as `player.x` or "how many of `doors` are open", and how its value has behaved. */
export class Field {
  readonly id: number
  readonly parent: Field | undefined
  readonly children = new Map<unknown, Field>()
  /** Whether its values have an order. Those of other fields are hashes. */
  isNumber = false
  /** Whether it sums up many values, as a count or a largest value does. */
  isSummary = false
  /** Whether it is the first or the extreme of many things, which may be another thing from one world to the next. */
  isOneOfMany = false
  /** Whether every number that it has held was whole and from 0 to 8, as the codes of tiles are. */
  isCode = true
  readonly pushes = new Pushes()
  value = 0
  /** The value in the search's first world, or NaN if it had none. */
  first = NaN
  low = Infinity
  high = -Infinity
  readings = 0
  changes = 0
  rises = 0
  falls = 0
  /** The numbers of the surveys that last read it, and that last found it changed. */
  readAt = -1
  changedAt = -1
  /** A hash of when it has changed, which is the same for fields that always change together. */
  history = 0
  /** The greatest whole number that divides all of its changes, or NaN if one was not whole. */
  #grain = 0
  /** How many of its changes were of each size, by powers of two. */
  readonly #strides = new Map<number, number>()

  constructor(id: number, parent?: Field) {
    this.id = id
    this.parent = parent
  }

  /** Takes a value that the next reading is compared with, but that counts as no reading itself. */
  startFrom(value: number, survey: number): void {
    this.value = value
    this.readAt = survey
  }

  /** Takes a reading, and says whether it differs from that of the survey before. */
  read(value: number, survey: number): boolean {
    const wasThere = this.readAt === survey - 1
    const change = value - this.value
    this.startFrom(value, survey)
    this.readings++
    if (wasThere && change === 0) return false
    this.changes++
    this.changedAt = survey
    this.history = mix(this.history, survey)
    if (!this.isNumber || !Number.isFinite(value)) return true
    this.low = Math.min(this.low, value)
    this.high = Math.max(this.high, value)
    if (wasThere && Number.isFinite(change)) {
      if (change > 0) this.rises++
      else this.falls++
      this.#grain = Number.isInteger(change) ? commonFactor(this.#grain, Math.abs(change)) : NaN
      const size = magnitudeOf(change)
      if (this.changes < 2000) this.#strides.set(size, (this.#strides.get(size) ?? 0) + 1)
    }
    return true
  }

  /** Whether it seldom changes, as a key in a pocket or a level's number does. */
  get isSlow(): boolean {
    return this.changes > 0 && this.changes - 1 < this.readings * 0.07
  }

  /** Whether it often stays the same as the player moves, as the layout of some crates does. */
  get isFact(): boolean {
    if (this.isOneOfMany) return false
    const isDiscrete = !this.isNumber || this.#isOnGrid
    return this.isSlow || (isDiscrete && this.changes > 0 && this.changes < this.readings * 0.4)
  }

  /** Whether it changes at nearly every look, as the length of a history or of a shower of sparks does. */
  get isChurning(): boolean {
    return this.readings > 100 && this.changes > this.readings * 0.4
  }

  /** Small whole numbers count exactly, and other numbers by their first few bits. */
  get roughValue(): number {
    const { value } = this
    if (!this.isNumber || (Number.isInteger(value) && Math.abs(value) <= 32)) return value
    return Math.abs(value) < 1 / 16 ? Math.sign(value) / 16 : roughly(2, value)
  }

  /** Whether it has only ever changed by whole numbers, as a count does. */
  get isWhole(): boolean {
    return this.#grain > 0
  }

  get #isOnGrid(): boolean {
    return this.isWhole && this.high - this.low <= 64 * this.#grain
  }

  /** The size of a brisk change, as a power of two. On a grid it is the size of a cell. */
  get stride(): number {
    const sizes = [...this.#strides].sort(([a], [b]) => a - b)
    let left = sizes.reduce((sum, [, count]) => sum + count, 0) * 0.85
    const brisk = sizes.find(([, count]) => (left -= count) <= 0)?.[0] ?? 1
    return brisk <= 4 * this.#grain ? this.#grain : brisk
  }
}

function commonFactor(first: number, second: number): number {
  let [a, b] = [first, second]
  while (b > 0) [a, b] = [b, a % b]
  return Number.isNaN(first) ? NaN : a
}

const float = new Float64Array(1)
const halves = new Int32Array(float.buffer)
const highHalf = new Int32Array(new Float64Array([1]).buffer)[0] === 0 ? 1 : 0

/** A number with only the leading bits of its digits, `kept` of them after the first. */
function roughly(kept: number, value: number): number {
  float[0] = value
  halves[highHalf]! &= -1 << (20 - kept)
  halves[1 - highHalf] = 0
  return float[0]
}

const magnitudeOf = (value: number): number => roughly(0, Math.abs(value))

/** Stirs a 32-bit number into a hash. */
export function mix(hash: number, value: number): number {
  const stirred = Math.imul(Math.imul(hash + 1, 0x85ebca6b) ^ value, 0x9e3779b1)
  return stirred ^ (stirred >>> 15)
}

export function mixNumber(hash: number, value: number): number {
  float[0] = value + 0
  return mix(mix(hash, halves[highHalf]!), halves[1 - highHalf]!)
}

export function hashText(text: string): number {
  let hash = text.length
  for (let at = 0; at < Math.min(text.length, 200); at++) hash = mix(hash, text.charCodeAt(at))
  return hash | 0
}
