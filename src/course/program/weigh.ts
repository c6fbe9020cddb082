// No page can ask how much memory it is using, so the loop guard estimates that from samples.

/** A variable's value, and whether a loop makes it afresh at each turn. */
export type Held = { readonly value: unknown; readonly isRebuilt: boolean }

const maxDepth = 5
const maxFields = 24
const leastSamples = 3
const sizes = { slot: 8, object: 24, list: 48, entry: 32, character: 1 }

/** While a list is rebuilt there is the old one, a new one that may be twice as long, and its room to grow. */
const copiesOfRebuilt = 5

/** About how many bytes some variables need, going by so many `samples` of each list. */
export function bytesIn(held: readonly Held[], samples: number): number {
  const seen = new Set<unknown>()

  function weigh(value: unknown, depth: number, wanted: number): number {
    // A text inside something may be shared, and there is no quick way to tell.
    if (typeof value === 'string') return depth === 0 ? value.length * sizes.character : 0
    if (typeof value !== 'object' || value === null || depth > maxDepth || seen.has(value)) return 0
    seen.add(value)
    if (ArrayBuffer.isView(value)) return weigh(value.buffer, depth, wanted)
    if (value instanceof ArrayBuffer) return value.byteLength
    if (Array.isArray(value)) {
      const count = Math.min(value.length, wanted)
      const some = Array.from({ length: count }, (_, index) => value[Math.floor((index * value.length) / count)])
      return sizes.list + value.length * sizes.slot + weighItems(some, value.length, depth, wanted)
    }
    if (value instanceof Map || value instanceof Set)
      return value.size * sizes.entry + weighItems(firstOf(value.values(), wanted), value.size, depth, wanted)
    const names = Object.keys(value)
    const fields = names.slice(0, maxFields).map((name) => Object.getOwnPropertyDescriptor(value, name)?.value)
    return sizes.object + names.length * sizes.slot + sum(fields.map((field) => weigh(field, depth + 1, wanted)))
  }

  /** A part that items share counts only once, so each of the rest is taken to add what the middle sample did. */
  function weighItems(some: readonly unknown[], count: number, depth: number, wanted: number): number {
    const each = Math.max(leastSamples, Math.floor(wanted / some.length))
    const added = some.map((item) => weigh(item, depth + 1, each)).sort((a, b) => a - b)
    return sum(added) + (count - some.length) * (added[Math.floor(added.length / 2)] ?? 0)
  }

  const spare = ({ value, isRebuilt }: Held): number =>
    isRebuilt && Array.isArray(value) ? (copiesOfRebuilt - 1) * value.length * sizes.slot : 0
  return sum(held.map((variable) => weigh(variable.value, 0, samples) + spare(variable)))
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0)

function firstOf(items: Iterable<unknown>, count: number): readonly unknown[] {
  const first: unknown[] = []
  for (const item of items) if (first.push(item) === count) break
  return first
}
