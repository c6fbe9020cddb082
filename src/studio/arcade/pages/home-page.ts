import { css, html, LitElement, type TemplateResult } from 'lit'
import { until } from 'lit/directives/until.js'
import { cards, type Card } from '../catalog/cards.js'
import { firstGame } from '../gallery/examples.js'
import '../gallery/example-view.js'
import '../../ui/picture-view.js'
import { addressOf } from '../routes.js'
import { controls } from '../../ui/theme.js'
import { listen } from '../../ui/listen.js'
import { pageStyles } from '../../ui/page-styles.js'

const prefersDark = matchMedia('(prefers-color-scheme: dark)')

/** The front page: the games, and a whole program beside its source. */
class HomePage extends LitElement {
  static override properties = { isDark: { state: true } }
  static override styles = [
    controls,
    pageStyles,
    css`
      h1 {
        max-width: 15em;
        margin-top: 8px;
        font-size: clamp(32px, 5.4vw, 54px);
        letter-spacing: -0.03em;
        line-height: 1.08;
      }
      h1 span {
        background: linear-gradient(100deg, var(--accent), var(--rose));
        background-clip: text;
        color: transparent;
      }
      h2 {
        margin: 44px 0 16px;
        font-size: 22px;
      }
      h2 + .lead {
        margin-top: -8px;
      }
      .lead {
        margin-top: 14px;
      }
      .actions .button {
        min-height: 44px;
        padding: 0 18px;
        font-size: 15px;
      }
      /* Rows of three would leave the last game alone. */
      @media (min-width: 920px) {
        .cards {
          grid-template-columns: repeat(4, minmax(0, 1fr));
        }
      }
      .cover {
        aspect-ratio: 16 / 10;
        background: var(--sunken);
      }
    `,
  ]
  declare isDark: boolean

  constructor() {
    super()
    listen(this, prefersDark, 'change', () => (this.isDark = prefersDark.matches))
  }

  override render(): TemplateResult {
    return html`<div class="column">
      <h1>Games as <span>pure functions</span></h1>
      <p class="lead">
        Sheen is a TypeScript library in which a game is a world and three functions. So every game here can be paused,
        rewound, replayed and taken apart.
      </p>
      <div class="row actions">
        <a class="button primary" href="#/minesweeper">Play Minesweeper</a>
        <a class="button" href="#/course">Build it yourself</a>
      </div>
      <h2>Play</h2>
      <ul class="cards">
        ${Object.entries(cards).map(([name, card]) => gameCard(name, card, this.isDark))}
      </ul>
      <h2>A whole game</h2>
      <p class="lead">
        Click the ball before it shrinks away. There are more programs like it in the <a href="#/gallery">gallery</a>.
      </p>
      <sheen-gallery-example .example=${firstGame}></sheen-gallery-example>
    </div>`
  }
}

function gameCard(name: string, { title, blurb, load }: Card, isDark: boolean): TemplateResult {
  const cover = load().then(
    ({ listing }) => html`<sheen-picture .picture=${listing.cover(isDark)} .size=${[320, 200]}></sheen-picture>`,
  )
  return html`<li>
    <a class="card" href=${addressOf(name)}>
      <div class="cover">${until(cover)}</div>
      <h3>${title}</h3>
      <p>${blurb}</p>
    </a>
  </li>`
}

customElements.define('sheen-home-page', HomePage)
