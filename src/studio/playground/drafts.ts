// A student's drafts and progress in the store.

import * as t from 'io-ts'
import { pageStore } from '../../browser/store/page-store.js'
import { Slot } from '../../browser/store/slot.js'
import { keyOf } from '../../browser/store/store.js'
import { codeCodec } from '../../course/work.js'

export type Draft = Slot<{ code: string }>

/** The draft of a lesson, by its folder, or of the `playground`. Until it is opened, a write replaces nothing. */
export const draftSlot = (name: string): Draft =>
  new Slot(pageStore(), ['draft', name], { subject: 'Your draft', codec: t.type({ code: codeCodec }) })

/** Whether a lesson's checks have ever passed. */
export const progressSlot = (name: string): Slot<{ passed: boolean }> =>
  new Slot(pageStore(), ['progress', name], { subject: 'Your progress', codec: t.type({ passed: t.boolean }) })

/** The browser asks before it closes a tab that holds the only copy of a draft. */
export function guardUnstoredDrafts(event: BeforeUnloadEvent): void {
  if (pageStore().isAtRisk(keyOf(['draft']))) event.preventDefault()
}
