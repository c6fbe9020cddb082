import { html, type TemplateResult } from 'lit'
import type { Kept, Slot } from '../../browser/store/slot.js'

/** A date and time as people read them. */
export const whenText = (date: number): string =>
  new Date(date).toLocaleString(undefined, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })

/** Tells of the versions that have diverged from a slot's own, and offers the newest. `noun` names what it holds. */
export function otherVersion<A extends object>(
  noun: string,
  slot: Slot<A>,
  switchTo: (other: Kept<A>) => unknown = (other) => slot.switchTo(other),
): TemplateResult | undefined {
  const { others } = slot
  // Offering the oldest first lets switching go round all of them.
  const other = others.at(-1)
  if (!other) return undefined
  const when = other.version.date > 0 ? whenText(other.version.date) : 'an earlier visit'
  const more = others.length > 1 ? `, and ${others.length - 1} more` : ''
  const remove = (): unknown => confirm(`Delete the ${noun} from ${when} for good?`) && slot.remove(other)
  return html`<span>You have another version of this ${noun}, from ${when}${more}.</span>
    <span class="row">
      <button type="button" @click=${() => switchTo(other)}>Switch to it</button>
      <button type="button" @click=${remove}>Delete it</button>
    </span>`
}
