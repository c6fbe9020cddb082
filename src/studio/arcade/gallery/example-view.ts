import { Task } from '@lit/task'
import { css, html, LitElement, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { launch, type Controller, type Game } from 'sheen'
import { highlight } from '../../ui/highlight.js'
import { pageStyles } from '../../ui/page-styles.js'
import { controls } from '../../ui/theme.js'
import type { Example } from './examples.js'

/** An example, running beside its source. It runs only while it is in sight. */
export class ExampleView extends LitElement {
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
      .game {
        position: sticky;
        top: 16px;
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
        .game {
          position: static;
          max-width: 402px;
        }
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

  override render(): TemplateResult {
    const [, source = ''] = this.#program.value ?? []
    return html`<div class="game" ${ref(this.#gameBox)}></div>
      <pre tabindex="0" role="group" aria-label="Source"><code>${highlight(source.trimEnd())}</code></pre>`
  }
}

customElements.define('sheen-example', ExampleView)
