import { html, nothing, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'

/** A place in the site. */
export type Link = { readonly label: string; readonly address: string; readonly isCurrent: boolean }

/** A link that looks like a button, and is lit while it is the current one. */
export const linkButton = ({ label, address, isCurrent }: Link): TemplateResult =>
  html`<a class="button" href=${address} aria-current=${isCurrent ? 'page' : nothing}>${label}</a>`

/** A row of links folded into a menu that shows the current one, for a screen too small for the row. */
export function linkMenu(name: string, links: readonly Link[]): TemplateResult | typeof nothing {
  if (links.length === 0) return nothing
  function go({ target }: Event & { target: HTMLSelectElement }): void {
    location.hash = target.value
  }
  const isElsewhere = !links.some(({ isCurrent }) => isCurrent)
  return html`<select class="link-menu" aria-label=${name} @change=${go}>
    <option disabled ?hidden=${!isElsewhere} .selected=${live(isElsewhere)}>Other</option>
    ${links.map(({ label, address, isCurrent }) => html`<option value=${address} .selected=${live(isCurrent)}>${label}</option>`)}
  </select>`
}
