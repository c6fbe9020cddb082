import { contentsOf, isContainer } from '../contents.js'
import { changedSlot, restore } from '../mistakes/snapshot.js'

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
      if (!snapshot) snapshots.set(part, (snapshot = { contents: Array.from(contentsOf(part)), lastVisit: visit }))
      else if (changedSlot(part, snapshot.contents) >= 0) {
        wasChanged = true
        restore(part, snapshot.contents)
      }
      snapshot.lastVisit = visit
      for (const child of snapshot.contents) if (isContainer(child)) pending.push(child)
    }
    return wasChanged
  }
}
