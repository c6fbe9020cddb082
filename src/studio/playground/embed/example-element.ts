// This is part of `embed.js`, so it imports little. The editor and the sandbox are fetched when an example is first seen.

import { css, html, LitElement, unsafeCSS, type TemplateResult } from 'lit'
import { paletteFor } from '../../ui/palette.js'
import { dedent } from './dedent.js'
import { watchSeen } from './seen.js'

const styles = css`
  ${unsafeCSS(paletteFor('.box'))}
  :host {
    display: block;
    width: 100%;
    margin-block: 16px;
    container-type: inline-size;
    contain-intrinsic-inline-size: 900px;
    color-scheme: light dark;
  }
  :host([hidden]) {
    display: none;
  }
  /* It has the same size before it starts, so the page does not jump. A height that the page gives wins. */
  .box {
    all: initial;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    --rows: var(--wide-rows);
    --code-height: calc(var(--rows) * 1.6 * var(--code-size, 13px) + 56px);
    box-sizing: border-box;
    height: clamp(300px, var(--code-height), 520px);
    min-height: 100%;
    max-height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--panel);
    color: var(--ink);
    color-scheme: inherit;
    direction: ltr;
    visibility: inherit;
    pointer-events: inherit;
  }
  @container (width < 600px) {
    .box {
      --rows: var(--narrow-rows);
      height: calc(min(var(--code-height), 340px) + 300px);
    }
  }
  pre {
    margin: 0;
    padding: 12px 16px;
    overflow: hidden;
    font: var(--code-size, 13px) / 1.6 monospace;
    white-space: pre-wrap;
  }
`

/** About how many rows some code takes once its long lines have wrapped. */
const rowsOf = (code: string, columns: number): number =>
  code.split('\n').reduce((rows, line) => rows + Math.max(1, Math.ceil(line.length / columns)), 0)

const noProgram = 'This example has no program; put one inside it, in <script type="text/typescript">.'
const notFetched = 'This example could not be fetched; check your connection, then reload.'

/** `<sheen-example>`: the program in its `<script type="text/typescript">`, editable, beside its running result. */
class SheenExample extends LitElement {
  static override properties = { isSeen: { state: true }, stage: { state: true } }
  static override styles = styles
  declare isSeen: boolean
  declare stage: 'waiting' | 'started' | 'failed' | undefined
  /** It outlasts the view, since slide shows move their slides about the page. */
  #edited: string | undefined
  #stopWatching: (() => void) | undefined

  override connectedCallback(): void {
    super.connectedCallback()
    this.#stopWatching = watchSeen(this, (isSeen) => void this.#see(isSeen))
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#stopWatching?.()
    this.isSeen = false
    this.stage = 'waiting'
  }

  async #see(isSeen: boolean): Promise<void> {
    this.isSeen = isSeen
    if (!isSeen || this.stage === 'started') return
    try {
      await import('./example-view.js')
      if (this.isSeen) this.stage = 'started'
    } catch {
      this.stage = 'failed'
    }
  }

  override render(): TemplateResult {
    const original = dedent(this.querySelector('script[type="text/typescript" i]')?.textContent ?? '')
    const sizes = `--wide-rows: ${rowsOf(original, 64)}; --narrow-rows: ${rowsOf(original, 36)}`
    const box = (content: TemplateResult): TemplateResult => html`<div class="box" style=${sizes}>${content}</div>`
    if (original === '') return box(html`<pre role="alert">${noProgram}</pre>`)
    if (this.stage === 'failed') return box(html`<pre><b role="alert">${notFetched}</b>${`\n\n${original}`}</pre>`)
    if (this.stage !== 'started') return box(html`<pre>${this.#edited ?? original}</pre>`)
    return box(
      html`<sheen-example-view
        .original=${original}
        .firstCode=${this.#edited ?? original}
        .isSeen=${this.isSeen}
        @edit=${({ detail }: CustomEvent<string>) => (this.#edited = detail)}
      ></sheen-example-view>`,
    )
  }
}

customElements.define('sheen-example', SheenExample)
