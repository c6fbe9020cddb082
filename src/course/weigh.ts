// No page can ask how much memory it is using, so the loop guard estimates that from samples. It errs on the low side.

const maxDepth = 5
/** How many of a long list's items are looked at. Lists deep inside others get fewer. */
const samplesAt = (depth: number): number => (depth < 2 ? 24 : 3)
const sizes = { slot: 8, object: 24, list: 48, entry: 32, character: 1 }

/** A variable's value, and whether a loop makes it afresh at each turn. */
export type Held = { readonly value: unknown; readonly isRebuilt: boolean }

/** While a list is rebuilt there is the old one, a new one that may be twice as long, and its room to grow. */
const copiesOfRebuilt = 5

/** About how many bytes some variables need. */
export function bytesIn(held: readonly Held[]): number {
  const seen = new Set<unknown>()

  function weigh(value: unknown, depth: number): number {
    // A text inside something may be shared, and there is no quick way to tell.
    if (typeof value === 'string') return depth === 0 ? value.length * sizes.character : 0
    if (typeof value !== 'object' || value === null || depth > maxDepth || seen.has(value)) return 0
    seen.add(value)
    if (ArrayBuffer.isView(value)) return weigh(value.buffer, depth)
    if (value instanceof ArrayBuffer) return value.byteLength
    if (Array.isArray(value)) return sizes.list + value.length * sizes.slot + weighItems(value, value.length, depth)
    if (value instanceof Map || value instanceof Set)
      return value.size * sizes.entry + weighItems(firstOf(value.values(), samplesAt(depth)), value.size, depth)
    const fields = Object.keys(value)
    const some = fields.slice(0, 24).map((name) => Object.getOwnPropertyDescriptor(value, name)?.value)
    return sizes.object + fields.length * sizes.slot + some.reduce((sum, field) => sum + weigh(field, depth + 1), 0)
  }

  /** Items may share their parts, so each is taken to add what the sample that added least did. */
  function weighItems(items: readonly unknown[], count: number, depth: number): number {
    const length = Math.min(items.length, samplesAt(depth))
    const added = Array.from({ length }, (_, index) => weigh(items[Math.floor((index * items.length) / length)], depth + 1))
    return added.reduce((sum, bytes) => sum + bytes, 0) + (count - length) * Math.min(...added, added[0] ?? 0)
  }

  const spare = ({ value, isRebuilt }: Held): number =>
    isRebuilt && Array.isArray(value) ? (copiesOfRebuilt - 1) * value.length * sizes.slot : 0
  return held.reduce((sum, variable) => sum + weigh(variable.value, 0) + spare(variable), 0)
}

function firstOf(items: Iterable<unknown>, count: number): readonly unknown[] {
  const first: unknown[] = []
  for (const item of items) if (first.push(item) === count) break
  return first
}
