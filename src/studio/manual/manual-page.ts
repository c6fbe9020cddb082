import { Task } from '@lit/task'
import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import { pageStyles } from '../ui/page-styles.js'
import { controls } from '../ui/theme.js'
import { chapters, loadChapter } from './chapters.js'
import { markdown } from './markdown.js'

/** The manual: the pages in `docs`, and the API reference. `path` is a page's name, then a place in it. */
export class ManualPage extends LitElement {
  static override properties = { path: {}, query: { state: true }, view: { state: true } }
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
      pre code {
        font-size: 12.5px;
      }
      :not(pre) > code {
        padding: 1px 4px;
        border-radius: 5px;
        background: var(--sunken);
        overflow-wrap: break-word;
      }
      .table {
        overflow-x: auto;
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
          position: static;
          display: flex;
          overflow-x: auto;
        }
      }
    `,
  ]
  declare path: string
  declare query: string
  declare view: (() => unknown) | undefined

  constructor() {
    super()
    new Task(this, {
      args: () => [this.path],
      task: () => this.#load(this.#chapter, this.#place),
      onComplete: (view) => this.#show(view),
      onError: console.error,
    })
  }

  get #chapter(): string {
    return this.path.split('/')[0] || 'getting-started'
  }

  get #place(): string {
    return this.path.split('/')[1] ?? ''
  }

  async #show(view: () => unknown): Promise<void> {
    this.query = ''
    this.view = view
    await this.updateComplete
    const heading = this.shadowRoot!.getElementById(this.#place)
    if (heading) heading.scrollIntoView()
    else scrollTo(0, 0)
  }

  async #load(chapter: string, place: string): Promise<() => unknown> {
    if (chapter === 'reference') {
      const { reference } = await import('./reference.js')
      return () => reference(place, this.query, (query) => (this.query = query))
    }
    const text = await loadChapter(chapter)
    const content = text
      ? markdown(text, chapter)
      : html`<h1>No such page</h1>
          <p role="alert">The manual has no page called "${chapter}"; choose one from the list.</p>`
    return () => content
  }

  override render(): TemplateResult {
    return html`<div class="column">
      <nav aria-label="Manual">
        ${chapters.map(([name, title]) => html`<a href="#/manual/${name}" aria-current=${name === this.#chapter ? 'page' : nothing}>${title}</a>`)}
      </nav>
      <article>${this.view?.()}</article>
    </div>`
  }
}

customElements.define('sheen-manual-page', ManualPage)
