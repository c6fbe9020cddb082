import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import '../gallery/example-view.js'
import { examples } from '../gallery/examples.js'
import { controls } from '../../ui/theme.js'
import { pageStyles } from '../../ui/page-styles.js'
import { problemPage } from '../../ui/problem.js'

/** Small programs, one at a time, each running beside its source. */
export class GalleryPage extends LitElement {
  static override properties = { chosen: {} }
  static override styles = [
    controls,
    pageStyles,
    css`
      .column {
        max-width: 1400px;
        padding-top: 24px;
      }
      nav {
        display: flex;
        flex-wrap: wrap;
        gap: 10px 20px;
        margin: 14px 0 26px;
      }
      nav p {
        margin: 0 0 4px 2px;
        color: var(--muted);
        font-size: 12px;
        letter-spacing: 0.06em;
        text-transform: uppercase;
      }
      h2 {
        font-size: 22px;
      }
      .lead {
        max-width: none;
        margin: 4px 0 16px;
        font-size: 15px;
      }
      @media (max-width: 700px) {
        nav {
          flex-wrap: nowrap;
          overflow-x: auto;
          padding-bottom: 8px;
          margin-bottom: 16px;
        }
        nav .row {
          flex-wrap: nowrap;
        }
      }
    `,
  ]
  declare chosen: string

  override render(): TemplateResult {
    const example = this.chosen === '' ? examples[0] : examples.find(({ name }) => name === this.chosen)
    if (!example)
      return problemPage('No such example', `The gallery has no example called "${this.chosen}"; choose another.`, [
        'Open the gallery',
        '#/gallery',
      ])
    const group = (kind: string): TemplateResult =>
      html`<div>
        <p>${kind}</p>
        <div class="row">
          ${examples.filter((other) => other.kind === kind).map(({ name, title }) => html`<a class="button" href="#/gallery/${name}" aria-current=${name === example.name ? 'page' : nothing}>${title}</a>`)}
        </div>
      </div>`
    return html`<div class="column">
      <h1>Gallery</h1>
      <nav aria-label="Examples">${[...new Set(examples.map(({ kind }) => kind))].map(group)}</nav>
      <h2>${example.title}</h2>
      <p class="lead">${example.about}</p>
      <sheen-example .example=${example}></sheen-example>
    </div>`
  }
}

customElements.define('sheen-gallery-page', GalleryPage)
