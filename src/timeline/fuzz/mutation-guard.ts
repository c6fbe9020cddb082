import { contentsOf, isContainer, isTypedArray } from '../contents.js'

type Snapshot = { readonly contents: readonly unknown[]; lastVisit: number }

/**
 * Returns a function that says whether any part of a world has been changed in place since it first saw that part.
 * It also undoes the change, since the part may belong to the first world of every later run.
 */
export function createMutationGuard(): (world: unknown) => boolean {
  const snapshots = new WeakMap<object, Snapshot>()
  let visit = 0
  return (world) => {
    let wasChanged = false
    const pending = [world].filter(isContainer)
    visit++
    for (let part = pending.pop(); part; part = pending.pop()) {
      let snapshot = snapshots.get(part)
      if (snapshot?.lastVisit === visit) continue
      const contents = contentsOf(part)
      if (!snapshot) snapshots.set(part, (snapshot = { contents: Array.from(contents), lastVisit: visit }))
      else if (
        contents.length !== snapshot.contents.length ||
        snapshot.contents.some((old, at) => !Object.is(old, contents[at]))
      ) {
        wasChanged = true
        restore(part, snapshot.contents)
      }
      snapshot.lastVisit = visit
      for (const child of snapshot.contents) if (isContainer(child)) pending.push(child)
    }
    return wasChanged
  }
}

function restore(part: object, contents: readonly unknown[]): void {
  const pairs = contents.flatMap((key, at) => (at % 2 === 0 ? [[key, contents[at + 1]] as const] : []))
  if (Array.isArray(part) || isTypedArray(part)) {
    if (Array.isArray(part)) part.length = 0
    Object.assign(part, contents)
  } else if (part instanceof Map) {
    part.clear()
    for (const [key, value] of pairs) part.set(key, value)
  } else if (part instanceof Set) {
    part.clear()
    for (const item of contents) part.add(item)
  } else if (part instanceof Date) {
    part.setTime(Number(contents[0]))
  } else {
    const old: object = Object.fromEntries(pairs)
    for (const key of Object.keys(part)) if (!Object.hasOwn(old, key)) Reflect.deleteProperty(part, key)
    Object.assign(part, old)
  }
}
