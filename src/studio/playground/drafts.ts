// A student's drafts and progress in the store.

import * as t from 'io-ts'
import { pageStore } from '../../browser/store/page-store.js'
import { Slot } from '../../browser/store/slot.js'
import { keyOf, type Store } from '../../browser/store/store.js'
import { codeCodec } from '../../course/work.js'

export type Draft = Slot<{ code: string }>

/** The draft of one of a lesson's files, by its name. Until it is opened, a write replaces nothing. */
export const draftSlot = (name: string, store: Store = pageStore()): Draft =>
  new Slot(store, ['draft', name], { subject: 'Your draft', codec: t.type({ code: codeCodec }) })

/** That a lesson's checks have passed. It speaks only for drafts that are no newer than it. */
export const progressSlot = (name: string): Slot<{ passed: boolean }> =>
  new Slot(pageStore(), ['progress', name], { subject: 'Your progress', codec: t.type({ passed: t.boolean }) })

/** Whether this tab holds the only copy of a draft or a project. */
export const isWorkAtRisk = (): boolean =>
  ['draft', 'project', 'asset'].some((kind) => pageStore().isAtRisk(keyOf([kind])))

/** The browser asks before it closes such a tab. */
export function guardUnstoredWork(event: BeforeUnloadEvent): void {
  if (isWorkAtRisk()) event.preventDefault()
}
