import { html, nothing, type TemplateResult } from 'lit'
import { live } from 'lit/directives/live.js'
import { api } from 'virtual:api'
import { white } from 'sheen'
import { countText } from '../../core/errors/list-text.js'
import { linkButton } from '../ui/link-menu.js'
import '../ui/picture-view.js'
import type { ApiItem } from './api-item.js'
import { listing, markdown } from './markdown.js'

function example(text: string): TemplateResult {
  const picture = Object.hasOwn(api.drawings, text) ? api.drawings[text]?.() : undefined
  return html`<div class="example">
    ${listing(text)}
    ${picture ? html`<sheen-picture .picture=${picture} .size=${[110, 110]} .background=${white} label="What the example draws"></sheen-picture>` : nothing}
  </div>`
}

const item = ({ name, signatures, summary, parameters, examples }: ApiItem): TemplateResult =>
  html`<section class="item">
    <h3>${name}</h3>
    <div class="signature">${listing(signatures.join('\n'))}</div>
    ${markdown(summary)}
    ${parameters.length > 0 ? markdown(parameters.map(([parameter, about]) => `- \`${parameter}\`: ${about}`).join('\n')) : nothing}
    ${examples.map(example)}
  </section>`

/** The items that mention every word, those named by the search first. */
function search(query: string): readonly ApiItem[] {
  const wanted = query.toLowerCase().trim()
  const rank = ({ name }: ApiItem): number =>
    [
      name.toLowerCase() === wanted,
      name.toLowerCase().startsWith(wanted),
      name.toLowerCase().includes(wanted),
      true,
    ].indexOf(true)
  return api.items
    .filter(({ entry, topic, name, summary }) =>
      wanted.split(/\s+/).every((word) => `${entry} ${topic} ${name} ${summary}`.toLowerCase().includes(word)),
    )
    .toSorted((a, b) => rank(a) - rank(b))
}

/** Items under headings, each heading once. */
const grouped = (items: readonly ApiItem[], headingOf: (item: ApiItem) => string): readonly TemplateResult[] =>
  [...new Set(items.map(headingOf))].map(
    (heading) =>
      html`<h2>${heading}</h2>
        ${items.filter((other) => headingOf(other) === heading).map(item)}`,
  )

/** The API reference: one entry in full, or what a search finds in all of them. */
export function reference(chosen: string, query: string, onSearch: (query: string) => void): TemplateResult {
  const entries = [...new Set(api.items.map(({ entry }) => entry))]
  const current = entries.find((entry) => entry === `sheen/${chosen}`) ?? 'sheen'
  const isSearching = query.trim() !== ''
  const found = isSearching ? search(query) : api.items.filter(({ entry }) => entry === current)
  const links = entries.map((entry) => ({
    label: entry,
    address: `#/manual/reference${entry.slice('sheen'.length)}`,
    isCurrent: !isSearching && entry === current,
  }))
  return html`
    <h1>API reference</h1>
    <input
      type="search"
      aria-label="Search the API"
      placeholder="Search for a name or a word, such as circle"
      .value=${live(query)}
      @input=${(event: Event & { target: HTMLInputElement }) => onSearch(event.target.value)}
    />
    <div class="row">${links.map(linkButton)}</div>
    <p class="muted" role="status">
      ${found.length === 0 ? 'Nothing matches; try fewer words.' : countText(found.length, 'name')}
    </p>
    ${grouped(found, isSearching ? ({ entry }) => `In ${entry}` : ({ topic }) => topic.replace(/^./, (first) => first.toUpperCase()))}
  `
}
