// Arithmetic coding: a choice that was likely takes much less than a bit. The odds are learnt from the choices so far.

/**
 * Writing and reading have one shape, so that a format is described once. A writer stores the bit that it is given, and
 * a reader ignores it. Both return the true one. `odds` is the chance of a 0, in 4096ths.
 */
export type Coder = (bit: number, odds: number) => number

/** The numbers from `low` to `high` that the bits so far still allow. */
class Range {
  low = 0
  high = 2 ** 32 - 1

  /** The last number that stands for a 0. */
  middle(odds: number): number {
    return this.low + Math.floor(((this.high - this.low) * odds) / 4096)
  }

  /** Keeps the part for a bit, and hands over each leading byte that is now settled. */
  narrow(bit: number, middle: number, onByte: (byte: number) => void): void {
    if (bit === 0) this.high = middle
    else this.low = middle + 1
    while (this.low >>> 24 === this.high >>> 24) {
      onByte(this.low >>> 24)
      this.low = (this.low << 8) >>> 0
      this.high = ((this.high << 8) | 255) >>> 0
    }
  }
}

/** The bytes for all that some work gives to a coder. */
export function encode(work: (coder: Coder) => void): Uint8Array {
  const bytes: number[] = []
  const range = new Range()
  const keep = (byte: number): unknown => bytes.push(byte)
  work((bit, odds) => {
    range.narrow(bit, range.middle(odds), keep)
    return bit
  })
  for (const shift of [24, 16, 8, 0]) keep((range.low >>> shift) & 255)
  return Uint8Array.from(bytes)
}

/** Does the same work with a reader. It throws unless the bytes are exactly those that a writer would give. */
export function decode<A>(bytes: Uint8Array, work: (coder: Coder) => A): A {
  const range = new Range()
  let [at, number] = [0, 0]
  function takeByte(): void {
    if (at === bytes.length) throw new Error('The bytes end too soon.')
    number = ((number << 8) | bytes[at++]!) >>> 0
  }
  while (at < 4) takeByte()
  const result = work((_bit, odds) => {
    const middle = range.middle(odds)
    const bit = number <= middle ? 0 : 1
    range.narrow(bit, middle, takeByte)
    return bit
  })
  if (at < bytes.length || number !== range.low) throw new Error('The bytes have been changed.')
  return result
}

const maxDigits = 30
/** Only a number's first digits are worth learning. The rest are as good as random. */
const learntDigits = 3
/** How many bits the odds remember. */
const memory = 120

/** Codes a whole number from 0 to 2^30. Numbers with the same `context` are expected to be alike. */
export type NumberCoder = (value: number, context: number) => number

/** A number is coded as the count of its binary digits, and then the digits. */
export function numberCoder(coder: Coder): NumberCoder {
  const learnt = new Map<number, { chance: number; seen: number }>()

  function codeBit(bit: number, key: number): number {
    let odds = learnt.get(key)
    if (!odds) learnt.set(key, (odds = { chance: 0.5, seen: 1 }))
    const truth = coder(bit, 1 + Math.floor(odds.chance * 4094))
    odds.seen = Math.min(odds.seen + 1, memory)
    odds.chance += (1 - truth - odds.chance) / odds.seen
    return truth
  }

  return (value, context) => {
    const keyFor = (length: number, start: number): number => (context * 32 + length) * 2 ** learntDigits + start
    const wanted = 31 - Math.clz32(value + 1)
    let length = 0
    while (length < maxDigits && codeBit(Number(length < wanted), keyFor(length, 0)) === 1) length++
    let start = 1
    for (let place = length - 1; place >= 0; place--) {
      const digit = ((value + 1) >>> place) & 1
      start = start * 2 + (start < 2 ** learntDigits ? codeBit(digit, keyFor(length, start)) : coder(digit, 2048))
    }
    return start - 1
  }
}
