// With a key in hand, every square is new again. So each value of a fact, such as "has the key", gets its own map.

import { Shelf } from './shelf.js'

const maxRegions = 5000
const maxEntrances = 40

/** The squares where the player has stood while a fact had one value. */
export class Region<W> {
  readonly squares = new Shelf<W>()
  /** For a region where several rare facts hold at once, the region of each. */
  readonly parts: readonly Region<W>[]
  readonly #entrances = new Set<number>()

  constructor(parts: readonly Region<W>[]) {
    this.parts = parts
  }

  /** Whether few squares lead into it. A key lies in one place, but a menu opens anywhere. */
  get isRare(): boolean {
    return this.#entrances.size < 14 + Math.min(this.squares.marks.length, 300) / 20
  }

  /** How much it deserves an outing: it is hard to get into, and has been growing or lacks much of the whole `map`. */
  appealBeside(map: Shelf<W>): number {
    if (!this.parts.every(({ isRare }) => isRare)) return 0
    const { promise, outings, marks } = this.squares
    const freshness = 1 / (1 + outings / marks.length + marks.length / 1000)
    const lack = this.isRare ? Math.max(0, 1 - (marks.length + 1) / (map.marks.length + 1)) : 0
    return ((0.05 + 0.2 * lack + promise) * freshness) / (1 + this.#entrances.size / 6)
  }

  enterAt(square: number): void {
    if (this.#entrances.size < maxEntrances) this.#entrances.add(square)
  }
}

/** The regions of one fact. */
export class Atlas<W> {
  readonly regions: Region<W>[] = []
  readonly #byValue = new Map<number, Region<W>>()

  /** The region of a value. It is made if there is room for it. */
  regionFor(value: number, parts: readonly Region<W>[] = []): Region<W> | undefined {
    let region = this.#byValue.get(value)
    if (!region && this.regions.length < maxRegions) {
      this.#byValue.set(value, (region = new Region(parts)))
      this.regions.push(region)
    }
    return region
  }
}
