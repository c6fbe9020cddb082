import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit'
import { launch } from '../../../browser/launch.js'
import type { Controller } from '../../../runtime/live.js'
import { highlight } from '../../ui/highlight.js'
import { pageStyles } from '../../ui/page-styles.js'
import { controls } from '../../ui/theme.js'
import type { Example } from './examples.js'

/** An example, running beside its source. It runs only while it is in sight. */
export class ExampleView extends LitElement {
  static override properties = { example: { attribute: false }, source: { state: true } }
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
      .stage {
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
      .stage:has(:focus-visible) {
        border-color: var(--accent);
      }
      @media (max-width: 820px) {
        pre {
          white-space: pre;
        }
        :host {
          grid-template-columns: minmax(0, 1fr);
        }
        .stage {
          position: static;
          max-width: 402px;
        }
      }
    `,
  ]
  declare example: Example
  declare source: string | undefined
  #controller: Controller<unknown> | undefined
  readonly #sight = new IntersectionObserver(([entry]) =>
    entry?.isIntersecting ? this.#controller?.resume() : this.#controller?.pause(),
  )

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#sight.disconnect()
    this.#controller?.stop()
  }

  override updated(changed: PropertyValues<this>): void {
    if (changed.has('example')) void this.#run(this.example)
  }

  async #run(example: Example): Promise<void> {
    const [game, source] = await Promise.all([example.game(), example.source()])
    if (example !== this.example || !this.isConnected) return
    const parent = this.renderRoot.querySelector('.stage')!
    this.source = source
    this.#controller?.stop()
    this.#controller = launch(game, { parent })
    this.#sight.disconnect()
    this.#sight.observe(parent)
  }

  override render(): TemplateResult {
    return html`<div class="stage"></div>
      <pre tabindex="0" role="group" aria-label="Source"><code>${highlight(this.source?.trimEnd() ?? '')}</code></pre>`
  }
}

customElements.define('sheen-example', ExampleView)
