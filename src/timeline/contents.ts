/** Whether a value can hold other values. */
export const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null

/** Whether a value is a typed array, such as a `Uint8Array`. */
export const isTypedArray = (value: unknown): value is Uint8Array => ArrayBuffer.isView(value) && 'length' in value

/** Whether a list holds the very same things as an earlier one, so that what was made from them still stands. */
export const sameParts = (parts: readonly unknown[], earlier: readonly unknown[] | undefined): boolean =>
  parts.length === earlier?.length && parts.every((part, index) => Object.is(part, earlier[index]))

/** Everything that a container holds directly, keys too, in an order that is the same for equal containers. */
export function contentsOf(container: object): ArrayLike<unknown> & Iterable<unknown> {
  if (Array.isArray(container) || isTypedArray(container)) return container
  if (container instanceof Map) return [...container].flat()
  if (container instanceof Set) return [...container]
  if (container instanceof Date) return [container.getTime()]
  const contents: unknown[] = []
  for (const key of Object.keys(container).sort()) contents.push(key, Reflect.get(container, key))
  return contents
}

/** Whether two values are equal all the way down. Functions cannot be compared, so any two count as equal. */
export function sameValue(first: unknown, second: unknown): boolean {
  const pending: (readonly [unknown, unknown])[] = [[first, second]]
  const compared = new Map<object, Set<object>>()
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [a, b] = pair
    if (Object.is(a, b) || a === b || (typeof a === 'function' && typeof b === 'function')) continue
    if (!isContainer(a) || !isContainer(b) || a.constructor?.name !== b.constructor?.name) return false
    const partners = compared.get(a) ?? new Set()
    if (partners.has(b)) continue
    compared.set(a, partners.add(b))
    const inA = contentsOf(a)
    const inB = contentsOf(b)
    if (inA.length !== inB.length) return false
    for (let index = 0; index < inA.length; index++)
      if (inA[index] !== inB[index]) pending.push([inA[index], inB[index]])
  }
  return true
}

/** Roughly how many bytes a value takes, leaving out the parts in `seen` and adding its own to them. */
export function bytesBeyond(seen: WeakSet<object>, value: unknown): number {
  const bytesPerObject = 64
  const bytesPerSlot = 8
  const pending = [value]
  let bytes = 0
  while (pending.length > 0) {
    const part = pending.pop()
    if (!isContainer(part) || seen.has(part)) continue
    seen.add(part)
    const contents = isTypedArray(part) ? [] : contentsOf(part)
    bytes += bytesPerObject + (isTypedArray(part) ? part.byteLength : contents.length * bytesPerSlot)
    for (const child of contents) if (isContainer(child)) pending.push(child)
  }
  return bytes
}
