import { Task } from '@lit/task'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { launch, type Controller, type Game } from 'sheen'
import { press } from '../../../timeline/gestures.js'
import { highlight } from '../../ui/highlight.js'
import { pageStyles } from '../../ui/page-styles.js'
import { remixable, remixableStyles } from '../../ui/remix-link.js'
import { controls } from '../../ui/theme.js'
import { exampleStyles } from './example-styles.js'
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
  static override styles = [controls, pageStyles, remixableStyles, exampleStyles]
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
    const listing = remixable(`gallery/${name}`, html`<pre tabindex="0" role="group" aria-label="Source">${code}</pre>`)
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
