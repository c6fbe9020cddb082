import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { showAddress } from '../ui/address.js'
import { linkMenu } from '../ui/link-menu.js'
import { pageStyles } from '../ui/page-styles.js'
import type { Page } from '../ui/problem.js'
import { controls } from '../ui/theme.js'
import { chapters, loadChapter } from './chapters.js'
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
  static override styles = [
    controls,
    pageStyles,
    css`
      .column {
        display: grid;
        grid-template-columns: 210px minmax(0, 1fr);
        align-items: start;
        gap: 40px;
      }
      nav {
        position: sticky;
        top: 16px;
        display: grid;
      }
      nav a {
        padding: 5px 12px;
        border-radius: 8px;
        color: var(--muted);
        text-decoration: none;
        white-space: nowrap;
      }
      nav a:hover {
        color: var(--ink);
      }
      nav a[aria-current] {
        background: var(--sunken);
        color: var(--ink);
        font-weight: 600;
      }
      .link-menu {
        display: none;
      }
      article {
        max-width: 920px;
        line-height: 1.6;
      }
      h2 {
        margin: 36px 0 10px;
        font-size: 22px;
        scroll-margin: 16px;
      }
      h3 {
        margin: 24px 0 8px;
        font-size: 17px;
        scroll-margin: 16px;
      }
      pre,
      .table {
        margin: 14px 0;
      }
      .program {
        position: relative;
        margin-top: 28px;
      }
      .program pre {
        padding-top: 24px;
      }
      .remix {
        position: absolute;
        top: 0;
        right: 14px;
        translate: 0 -50%;
      }
      pre code {
        font-size: 12.5px;
      }
      :not(pre) > code {
        padding: 1px 4px;
        border-radius: 5px;
        background: var(--sunken);
        overflow-wrap: break-word;
      }
      img {
        max-width: 100%;
        border-radius: 10px;
      }
      table {
        border-collapse: collapse;
        font-size: 14px;
      }
      th,
      td {
        padding: 6px 16px 6px 0;
        border-bottom: 1px solid var(--line);
        text-align: left;
        vertical-align: top;
      }
      input[type='search'] {
        width: 100%;
        margin: 18px 0 10px;
      }
      .item {
        padding: 14px 0;
        border-top: 1px solid var(--line);
      }
      .item h3 {
        margin: 0;
        font: 700 16px var(--mono);
      }
      .item p {
        margin: 6px 0;
      }
      .item pre {
        margin: 6px 0;
        padding: 10px 14px;
        white-space: pre-wrap;
        overflow-wrap: anywhere;
      }
      .signature pre {
        padding: 0;
        border: 0;
        border-radius: 0;
        background: none;
      }
      .example {
        display: flex;
        align-items: center;
        gap: 12px;
      }
      .example pre {
        flex: 1;
      }
      sheen-picture {
        flex: none;
        width: 110px;
        overflow: hidden;
        border: 1px solid var(--line);
        border-radius: 12px;
      }
      @media (max-width: 800px) {
        .column {
          grid-template-columns: minmax(0, 1fr);
          gap: 20px;
          padding-top: 12px;
        }
        nav {
          display: none;
        }
        .link-menu {
          display: block;
        }
      }
    `,
  ]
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
