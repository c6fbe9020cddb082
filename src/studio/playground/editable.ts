import { html, type TemplateResult } from 'lit'
import type { Slot, SlotNews } from '../../browser/store/slot.js'
import type { Source } from '../../course/lesson.js'
import { otherVersion } from '../ui/other-version.js'
import { isWorkAtRisk } from './drafts.js'

/** What a workbench edits: a lesson's draft, or a project. */
export interface Editable {
  /** The program as it is this instant. It is the same object until something changes. */
  readonly source: Source
  /** Every file, in the order in which to list them. */
  readonly paths: readonly string[]
  /** How a file is shown. One that is `previewed` is not for the editor. */
  accessTo(path: string): 'editable' | 'readOnly' | 'previewed'
  edit(path: string, code: string): void
  /** `replaced` means that the source has changed other than by `edit`. */
  watch(watcher: (news: SlotNews) => void): () => void
}

/** What there is to say of how something is stored: a write that failed, and versions that have diverged. */
export function storageNotices<A extends object>(noun: string, slot: Slot<A>, problem = slot.problem): TemplateResult {
  const other = otherVersion(noun, slot)
  const advice = isWorkAtRisk() ? 'This tab holds it until you close it, so export or download it.' : ''
  return html`${problem && html`<p class="message" role="alert">${problem} ${advice}</p>`}
  ${other && html`<p class="message row" role="alert">${other}</p>`}`
}
