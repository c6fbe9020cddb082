/** Hands out a fixed number of slots to the best of the whole numbers offered. It is a heap with the worst value on top. */
export class Shortlist {
  count = 0
  private readonly values: Int32Array
  private readonly slots: Int32Array

  constructor(capacity: number) {
    this.values = new Int32Array(capacity)
    this.slots = new Int32Array(capacity)
    this.clear()
  }

  clear(): void {
    this.count = 0
    this.values.fill(-0x8000_0000)
    this.slots.fill(-1)
  }

  /** Whether a value is good enough for a slot. */
  wants(value: number): boolean {
    return value > this.values[0]!
  }

  /** Gives a wanted value an unused slot or, when there is none, the slot of the worst. */
  admit(value: number): number {
    const { values, slots } = this
    const slot = slots[0]! < 0 ? this.count++ : slots[0]!
    let at = 0
    for (let child = 1; child < values.length; child = 2 * at + 1) {
      if (child + 1 < values.length && values[child + 1]! < values[child]!) child++
      if (values[child]! >= value) break
      values[at] = values[child]!
      slots[at] = slots[child]!
      at = child
    }
    values[at] = value
    slots[at] = slot
    return slot
  }
}
