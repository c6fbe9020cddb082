// What each part of a value held at one moment, so that a change in place can be seen, named and undone.

import { contentsOf, isContainer, isTypedArray } from '../contents.js'
import { summaryOf } from '../inspect/summary.js'

/** One container, a copy of what it held, and where in its parent's contents it was found. */
export type Part = {
  readonly container: object
  readonly contents: ArrayLike<unknown>
  readonly parent?: Part
  readonly slot: number
}

/** One slot of a part. */
export type Spot = { readonly part: Part; readonly slot: number }

/** `cost` counts the slots that were copied. `firstNaN` is the shallowest NaN among them. */
export type Snapshot = { readonly parts: readonly Part[]; readonly cost: number; readonly firstNaN?: Spot }

/** Visiting a container takes about as long as copying this many slots. */
const costOfContainer = 50

/** A snapshot of the parts nearest to the top, as many as `limit` pays for. */
export function takeSnapshot(value: unknown, limit: number): Snapshot {
  const parts: Part[] = []
  const seen = new Set<object>()
  let cost = 0
  let firstNaN: Spot | undefined

  function add(container: object, slot: number, parent?: Part): void {
    if (seen.has(container) || cost + sizeOf(container) > limit) return
    seen.add(container)
    const contents = copyOfContents(container)
    cost += costOfContainer + contents.length
    parts.push({ container, contents, parent, slot })
  }

  if (isContainer(value)) add(value, 0)
  for (const part of parts) {
    if (isTypedArray(part.container)) continue
    for (let slot = 0; slot < part.contents.length; slot++) {
      const child = part.contents[slot]
      if (isContainer(child)) add(child, slot, part)
      else if (Number.isNaN(child)) firstNaN ??= { part, slot }
    }
  }
  return { parts, cost, firstNaN }
}

const isList = (container: object): container is unknown[] | Uint8Array =>
  Array.isArray(container) || isTypedArray(container)

/** A snapshot of the same parts as they are now. */
export const retake = (snapshot: Snapshot): Snapshot => ({
  cost: snapshot.cost,
  parts: snapshot.parts.map((part) => ({ ...part, contents: copyOfContents(part.container) })),
})

const copyOfContents = (container: object): ArrayLike<unknown> =>
  isList(container) ? container.slice() : contentsOf(container)

const sizeOf = (container: object): number =>
  isList(container) ? container.length : container instanceof Map || container instanceof Set ? container.size : 0

/** The first slot at which a container no longer holds what it did, or -1. */
export function changedSlot(container: object, contents: ArrayLike<unknown>): number {
  const now = contentsOf(container)
  const shared = Math.min(now.length, contents.length)
  for (let slot = 0; slot < shared; slot++) if (!Object.is(now[slot], contents[slot])) return slot
  return now.length === contents.length ? -1 : shared
}

/** The shallowest part that has been changed in place since the snapshot. */
export const changedPart = ({ parts }: Snapshot): Part | undefined =>
  parts.find(({ container, contents }) => changedSlot(container, contents) >= 0)

/** Undoes every change since the snapshot. */
export function rewind({ parts }: Snapshot): void {
  for (const { container, contents } of parts)
    if (changedSlot(container, contents) >= 0) restore(container, Array.from(contents))
}

/** Makes a container hold these contents again. */
export function restore(container: object, contents: readonly unknown[]): void {
  if (isList(container)) {
    if (Array.isArray(container)) container.length = contents.length
    Object.assign(container, contents)
  } else if (container instanceof Map) {
    container.clear()
    for (const [key, value] of pairsIn(contents)) container.set(key, value)
  } else if (container instanceof Set) {
    container.clear()
    for (const item of contents) container.add(item)
  } else if (container instanceof Date) {
    container.setTime(Number(contents[0]))
  } else {
    const old: object = Object.fromEntries(pairsIn(contents))
    for (const key of Object.keys(container)) if (!Object.hasOwn(old, key)) Reflect.deleteProperty(container, key)
    for (const [key, value] of Object.entries(old)) Reflect.set(container, key, value)
  }
}

const pairsIn = (contents: ArrayLike<unknown>): (readonly [unknown, unknown])[] =>
  Array.from({ length: contents.length / 2 }, (_, pair) => [contents[2 * pair], contents[2 * pair + 1]])

/** How to write the step from an object or a list to one of its children. */
export const stepTo = (key: string): string =>
  /^\d+$/.test(key) ? `[${key}]` : /^[A-Za-z_$][\w$]*$/.test(key) ? `.${key}` : `[${summaryOf(key, 20)}]`

/** How to write a spot, such as `world.balls[2].x`. */
export function pathTo(spot: Spot): string {
  let path = ''
  for (let { part, slot }: { part?: Part; slot: number } = spot; part; slot = part.slot, part = part.parent) {
    const { container, contents } = part
    const key = contents[slot - (slot % 2)]
    if (container instanceof Map) path = `.get(${summaryOf(key, 20)})${path}`
    else path = stepTo(String(isList(container) || container instanceof Set ? slot : key)) + path
  }
  return `world${path}`
}

/** The name of what was changed in a part: a field of an object, or else the whole collection. */
export function nameOfChange({ container, contents, parent, slot }: Part): string {
  const path = parent ? pathTo({ part: parent, slot }) : 'world'
  if (isList(container) || [Map, Set, Date].some((kind) => container instanceof kind)) return path
  const [old, now] = [new Map(pairsIn(contents)), new Map(pairsIn(contentsOf(container)))]
  const keys = [...Object.keys(container), ...old.keys()]
  const key = keys.find((one) => old.has(one) !== now.has(one) || !Object.is(old.get(one), now.get(one)))
  return path + stepTo(String(key))
}
