import { css, html, LitElement, type TemplateResult } from 'lit'
import '../gallery/example-view.js'
import { examples, type Example } from '../gallery/examples.js'
import { controls } from '../../ui/theme.js'
import { linkButton, linkMenu, type Link } from '../../ui/link-menu.js'
import { sideways } from '../../ui/phone.js'
import { pageStyles } from '../../ui/page-styles.js'
import { problemPage } from '../../ui/problem.js'

/** Small programs, one at a time, each running beside its source. */
class GalleryPage extends LitElement {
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
      .link-menu {
        display: none;
      }
      @media (max-width: 700px), ${sideways} {
        .column {
          padding-top: 6px;
        }
        header {
          display: flex;
          align-items: center;
          justify-content: space-between;
        }
        h1 {
          font-size: 18px;
        }
        nav,
        h2 {
          display: none;
        }
        .link-menu {
          display: block;
          min-width: 160px;
        }
        .lead {
          margin: 6px 0 8px;
          font-size: 14px;
          line-height: 1.35;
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
    const linkTo = ({ name, title }: Example): Link => ({
      label: title,
      address: `#/gallery/${name}`,
      isCurrent: name === example.name,
    })
    const group = (kind: string): TemplateResult =>
      html`<div>
        <p>${kind}</p>
        <div class="row">
          ${examples
            .filter((other) => other.kind === kind)
            .map(linkTo)
            .map(linkButton)}
        </div>
      </div>`
    return html`<div class="column">
      <header>
        <h1>Gallery</h1>
        ${linkMenu('Example', examples.map(linkTo))}
      </header>
      <nav aria-label="Examples">${[...new Set(examples.map(({ kind }) => kind))].map(group)}</nav>
      <h2>${example.title}</h2>
      <p class="lead">${example.about}</p>
      <sheen-gallery-example .example=${example}></sheen-gallery-example>
    </div>`
  }
}

customElements.define('sheen-gallery-page', GalleryPage)
