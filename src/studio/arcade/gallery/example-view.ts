import { Task } from '@lit/task'
import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { launch, type Controller, type Game } from 'sheen'
import { press } from '../../../timeline/gestures.js'
import { highlight } from '../../ui/highlight.js'
import { pageStyles } from '../../ui/page-styles.js'
import { sideways } from '../../ui/phone.js'
import { remixLink } from '../../ui/remix-link.js'
import { controls } from '../../ui/theme.js'
import type { Example } from './examples.js'

/** `display`, `animate` and `simulate` come with keys for the view. These buttons press them. */
const viewButtons = [
  ['Zoom in', 'PageUp'],
  ['Zoom out', 'PageDown'],
  ['Reset', 'r'],
] as const
const kindsWithView: readonly Example['kind'][] = ['Still', 'Animated', 'Simulated']

/** An example, running beside its source. It runs only while it is in sight. */
class ExampleView extends LitElement {
  static override properties = { example: { attribute: false } }
  static override styles = [
    controls,
    pageStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 402px) minmax(0, 1fr);
        align-items: start;
        gap: 16px;
      }
      .running {
        position: sticky;
        top: 16px;
        display: grid;
        grid-template-columns: 100%;
        gap: 6px;
      }
      button {
        flex: 1;
      }
      .game {
        overflow: hidden;
        min-height: 100px;
        border: 1px solid var(--line);
        border-radius: 14px;
      }
      pre {
        font-size: 12.5px;
        white-space: pre-wrap;
        text-indent: 4ch hanging each-line;
      }
      .listing {
        position: relative;
      }
      .listing pre {
        padding-top: 26px;
      }
      .remix {
        position: absolute;
        top: 0;
        right: 14px;
        translate: 0 -40%;
      }
      code {
        font-size: inherit;
      }
      canvas:focus-visible {
        outline: none;
      }
      .game:has(:focus-visible) {
        border-color: var(--accent);
      }
      @media (max-width: 820px) {
        pre {
          white-space: pre;
        }
        :host {
          grid-template-columns: minmax(0, 1fr);
        }
        .running {
          position: static;
          max-width: 402px;
        }
      }
      @media ${sideways} {
        :host {
          grid-template-columns: auto minmax(0, 1fr);
        }
        .running {
          grid-template-columns: clamp(180px, 100dvh - 140px, 402px) auto;
          align-items: start;
          max-width: none;
        }
        .row {
          display: grid;
        }
        pre {
          white-space: pre;
        }
      }
      .project {
        display: grid;
        grid-column: 1 / -1;
        grid-template-columns: minmax(0, 1fr);
        gap: 12px;
        max-width: 960px;
      }
      .project .game {
        height: clamp(220px, 100dvh - 130px, 500px);
      }
      .project p {
        margin: 0;
      }
    `,
  ]
  declare example: Example
  readonly #gameBox = createRef()
  #controller: Controller<unknown> | undefined
  readonly #visibility = new IntersectionObserver(([entry]) =>
    entry?.isIntersecting ? this.#controller?.resume() : this.#controller?.pause(),
  )
  readonly #program = new Task(this, {
    args: () => [this.example] as const,
    task: ([example]) => Promise.all([example.game(), example.source()]),
    onComplete: ([game]) => this.#launch(game),
    onError: console.error,
  })

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#visibility.disconnect()
    this.#controller?.stop()
  }

  #launch(game: Game<unknown>): void {
    if (!this.isConnected) return
    const parent = this.#gameBox.value!
    this.#controller?.stop()
    this.#controller = launch(game, { parent })
    this.#visibility.disconnect()
    this.#visibility.observe(parent)
  }

  #viewControls(): TemplateResult {
    const pressKey = (key: string): void => press(key).forEach((event) => this.#controller?.send(event))
    return html`<div class="row" role="group" aria-label="View">
      ${viewButtons.map(([label, key]) => html`<button @click=${() => pressKey(key)}>${label}</button>`)}
    </div>`
  }

  override render(): TemplateResult {
    const [, source = ''] = this.#program.value ?? []
    const game = html`<div class="game" ${ref(this.#gameBox)}></div>`
    const code = html`<code>${highlight(source.trimEnd())}</code>`
    const { kind, name } = this.example
    const listing = html`<div class="listing">
      ${remixLink(`gallery/${name}`)}
      <pre tabindex="0" role="group" aria-label="Source">${code}</pre>
    </div>`
    if (kind === 'Project')
      return html`<div class="project">
        ${game}
        <p>
          To change it, press Remix, or make a copy on your computer with
          <code>sheen new my-game --template ${name}</code>.
          <a href="#/manual/${name}">The manual builds it step by step.</a>
        </p>
        ${listing}
      </div>`
    return html`<div class="running">${game} ${kindsWithView.includes(kind) ? this.#viewControls() : nothing}</div>
      ${listing}`
  }
}

customElements.define('sheen-gallery-example', ExampleView)
