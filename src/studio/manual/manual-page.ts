import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { showAddress } from '../ui/address.js'
import { linkMenu } from '../ui/link-menu.js'
import { pageStyles } from '../ui/page-styles.js'
import type { Page } from '../ui/problem.js'
import { proseStyles } from '../ui/prose-styles.js'
import { remixableStyles } from '../ui/remix-link.js'
import { controls } from '../ui/theme.js'
import { chapters, loadChapter } from './chapters.js'
import { manualStyles } from './manual-styles.js'
import { markdown } from './markdown.js'

/** What an address in the manual names. Its `view` is told the search, which only the reference has a use for. */
type Visit = {
  readonly chapter: string
  readonly place: string
  readonly search: string
  readonly view: (search: string, onSearch: (search: string) => void) => unknown
}

/** A page of the manual, fetched whole. `path` is a page's name, then a place in it. */
export async function manualPage(path: string, search = ''): Promise<Page> {
  const [name, place = ''] = path.split('/')
  const chapter = name || 'getting-started'
  const visit: Visit = { chapter, place, search, view: await loadView(chapter, place) }
  return { title: 'Manual', content: html`<sheen-manual-page .visit=${visit}></sheen-manual-page>` }
}

async function loadView(chapter: string, place: string): Promise<Visit['view']> {
  if (chapter === 'reference') {
    const { reference } = await import('./reference.js')
    return (search, onSearch) => reference(place, search, onSearch)
  }
  const text = await loadChapter(chapter)
  const content = text
    ? markdown(text, chapter)
    : html`<h1>No such page</h1>
        <p role="alert">The manual has no page called "${chapter}"; choose one from the list.</p>`
  return () => content
}

/** The manual: the pages in `docs`, and the API reference. */
class ManualPage extends LitElement {
  static override properties = { visit: { attribute: false }, search: { state: true } }
  static override styles = [controls, pageStyles, proseStyles, remixableStyles, manualStyles]
  declare visit: Visit
  declare search: string

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('visit')) this.search = this.visit.search
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('visit')) return
    const heading = this.shadowRoot!.getElementById(this.visit.place)
    if (heading) heading.scrollIntoView()
    else scrollTo(0, 0)
  }

  /** The search is kept in the address, where Back, a reload and a copied link all find it. */
  #onSearch(search: string): void {
    this.search = search
    const [path = ''] = location.hash.split('?')
    showAddress(search === '' ? path : `${path}?${new URLSearchParams({ search })}`)
  }

  override render(): TemplateResult {
    const { chapter, view } = this.visit
    const links = chapters.map(([name, label]) => ({ label, address: `#/manual/${name}`, isCurrent: name === chapter }))
    return html`<div class="column">
      <nav aria-label="Manual">
        ${links.map(({ label, address, isCurrent }) => html`<a href=${address} aria-current=${isCurrent ? 'page' : nothing}>${label}</a>`)}
      </nav>
      ${linkMenu('Page of the manual', links)}
      <article>${view(this.search, (search) => this.#onSearch(search))}</article>
    </div>`
  }
}

customElements.define('sheen-manual-page', ManualPage)
