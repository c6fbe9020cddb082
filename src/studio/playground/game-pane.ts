import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import type { Source } from '../../course/lesson.js'
import type { AskTypes } from '../../repl/questions.js'
import { record, type Recording } from '../../timeline/recording.js'
import '../debugger/debugger.js'
import type { SheenDebugger } from '../debugger/debugger.js'
import { icon } from '../ui/icons.js'
import { controls } from '../ui/theme.js'
import { Watching } from '../ui/watching.js'
import { typesOf } from './editor/page-types.js'
import { replOf } from './sandboxed-repl.js'
import { SandboxedGame } from './sandboxed-game.js'

const styles = css`
  :host {
    display: grid;
    grid-template: auto minmax(min-content, 1fr) / minmax(0, 1fr);
    overflow: auto;
  }
  .screen {
    position: relative;
    height: clamp(220px, 36dvh, 420px);
    background: var(--sunken);
  }
  .screen > canvas,
  .room {
    position: absolute;
    inset: 8px;
    width: calc(100% - 16px);
    height: calc(100% - 16px);
    object-fit: contain;
  }
  .notice {
    position: absolute;
    inset: auto 10px 10px;
    max-height: 70%;
    margin: 0;
    overflow: auto;
    padding: 8px 12px;
    border-left: 4px solid #f5a524;
    border-radius: 8px;
    background: #1f2330;
    color: #fff;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  sheen-debugger {
    grid-template-rows: auto auto minmax(190px, 1fr);
    border: 0;
    border-radius: 0;
  }
  button {
    min-height: 32px;
    padding: 0 8px;
    font-size: 13px;
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    margin: 0;
  }
  /* A reversed column stays scrolled to its last line. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 84px;
    overflow: auto;
    padding: 4px 8px;
    border-radius: 8px;
    background: var(--sunken);
  }
  @media (max-width: 760px) {
    .screen {
      height: min(92vw, 420px);
    }
  }
`

/** `<sheen-game-pane>`: a student's program running in its sandbox, over the debugger. */
export class GamePane extends LitElement {
  static override properties = { source: { attribute: false }, inputs: { attribute: false } }
  static override styles = [controls, styles]
  declare source: Source
  /** The inputs to begin with, from a link. */
  declare inputs: Recording | undefined
  readonly #debugger = createRef<SheenDebugger>()
  readonly #game = new SandboxedGame(() => this.#debugger.value?.tab === 'World')
  readonly #repl = replOf(this.#game)
  readonly #askTypes: AskTypes = (question, typed) => typesOf(this.source)(question, typed)

  constructor() {
    super()
    new Watching(this, () => this.#game, { milliseconds: () => 100 })
  }

  /** The seed and inputs so far. */
  get recording(): Recording | undefined {
    return this.#game.player && record(this.#game.player.run)
  }

  /** Runs a line in the REPL, as if it had been typed. */
  async tryLine(line: string): Promise<void> {
    await this.#debugger.value?.submit(line)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#game.close()
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('source')) void this.#game.load(this.source, this.inputs)
  }

  override render(): TemplateResult {
    const game = this.#game
    const { problem, world, log } = game.status
    return html`
      <div class="screen">
        ${game.frames} ${game.room}
        <p class="notice" role="alert" tabindex="0" ?hidden=${!problem}>${problem}</p>
      </div>
      <sheen-debugger
        ${ref(this.#debugger)}
        tab="REPL"
        .player=${game.player}
        .host=${{ sandbox: { world, repl: this.#repl }, askTypes: this.#askTypes }}
        @tab=${() => game.refresh()}
      >
        <button slot="title" title="Begin again with the same seed" @click=${() => game.restart(true)}>
          ${icon('restart')} Restart
        </button>
        <button
          slot="title"
          title="Begin again with a new seed, and nothing stored"
          @click=${() => game.restart(false)}
        >
          New game
        </button>
        ${game.player || problem ? nothing : html`<span slot="title" class="muted">Starting…</span>`}
        ${log.length > 0 ? html`<div slot="notes" class="log" role="group" aria-label="console.log" tabindex="0"><pre>${log.join('\n')}</pre></div>` : nothing}
      </sheen-debugger>
    `
  }
}

customElements.define('sheen-game-pane', GamePane)
