// A project's earlier versions. Each has a key of its own, and never changes.

import * as t from 'io-ts'
import { namesUnder, Slot } from '../../../browser/store/slot.js'
import type { Store } from '../../../browser/store/store.js'
import type { Version } from '../../../browser/store/versions.js'
import { contentsCodec, type Contents } from './contents.js'

/** How many unnamed versions a project keeps. */
export const maxSnapshots = 40

/** A project's files as they once were. `note` is a name that the student gave, or else says what came next. */
type Snapshot = { readonly files: Contents; readonly note: string; readonly isNamed: boolean }

/** A snapshot, the last part of its key, and when its files were last changed. */
export type Earlier = Snapshot & { readonly id: string; readonly date: number }

const snapshotSlot = (store: Store, project: string, id: string): Slot<Snapshot> =>
  new Slot(store, ['history', project, id], {
    subject: 'An earlier version',
    codec: t.type({ files: contentsCodec, note: t.string, isNamed: t.boolean }),
    includes: () => true,
  })

/** A project's earlier versions, newest first. */
export async function historyOf(store: Store, project: string): Promise<readonly Earlier[]> {
  const { names } = await namesUnder(store, ['history', project])
  const found = await Promise.all(
    names.map(async (id) => {
      const { kept } = await snapshotSlot(store, project, id).open()
      return kept ? [{ ...kept.value, id, date: kept.version.date }] : []
    }),
  )
  return found.flat().sort((a, b) => b.date - a.date || b.id.localeCompare(a.id, 'en', { numeric: true }))
}

/** Keeps one version of a project. It is named after that version, so two tabs that both keep it make one entry. */
export async function keepSnapshot(store: Store, project: string, of: Version, snapshot: Snapshot): Promise<boolean> {
  const id = `${of.writer}-${of.count}${snapshot.isNamed ? `-${Date.now()}` : ''}`
  const isKept = await snapshotSlot(store, project, id).write(snapshot, of.date)
  const unnamed = (await historyOf(store, project)).filter(({ isNamed }) => !isNamed)
  for (const old of surplus(unnamed, Date.now())) await removeSnapshot(store, project, old)
  return isKept
}

export async function removeSnapshot(store: Store, project: string, { id }: Earlier): Promise<void> {
  await (await snapshotSlot(store, project, id).open()).clear()
}

/** The newest few may be all that can undo a deletion, however close together they are. */
const alwaysKept = 10

/** Which versions to drop, of some that are newest first. The oldest stays, and the gaps grow with age. */
export function surplus<A extends { readonly date: number }>(versions: readonly A[], now: number): readonly A[] {
  const left = [...versions]
  const dropped: A[] = []
  const gapLeftBy = (index: number): number =>
    (left[index - 1]!.date - left[index + 1]!.date) / Math.max(1, now - left[index]!.date)
  while (left.length > maxSnapshots) {
    let best = alwaysKept
    for (let index = best; index < left.length - 1; index++) if (gapLeftBy(index) < gapLeftBy(best)) best = index
    dropped.push(...left.splice(best, 1))
  }
  return dropped
}
