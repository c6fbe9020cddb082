import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import type { Source } from '../../course/lesson.js'
import type { Recording } from '../../timeline/recording.js'
import '../debugger/debugger.js'
import type { SheenDebugger } from '../debugger/debugger.js'
import { saveRecording } from '../debugger/sharing.js'
import { icon } from '../ui/icons.js'
import { listen } from '../ui/listen.js'
import { controls } from '../ui/theme.js'
import { Watching } from '../ui/watching.js'
import { typesOf } from './editor/page-types.js'
import { logView, outputStyles, problemView } from './game-output.js'
import { gamePaneStyles } from './game-pane-styles.js'
import { SandboxedGame, type Status } from './sandboxed-game.js'
import { debuggerHostOf } from './sandboxed-host.js'

/**
 * `<sheen-game-pane>`: a student's program running in its sandbox, over the debugger. It fires `problem`, `line` and
 * `shape` as those parts of the game's status change, and `tab` when one of the debugger's panes is chosen.
 */
export class GamePane extends LitElement {
  static override properties = {
    source: { attribute: false },
    inputs: { attribute: false },
    isSeen: { attribute: false },
    fillsScreen: { state: true },
  }
  static override styles = [controls, outputStyles, gamePaneStyles]
  declare source: Source
  /** The inputs to begin with, from a link. */
  declare inputs: Recording | undefined
  /** Time waits while the pane is folded, or behind another tab. */
  declare isSeen: boolean
  declare fillsScreen: boolean
  readonly game = new SandboxedGame()
  readonly #debugger = createRef<SheenDebugger>()
  readonly #screen = createRef<HTMLElement>()
  readonly #host = debuggerHostOf(this.game, (question, typed) => typesOf(this.source)(question, typed))
  #told: Pick<Status, 'problem' | 'line' | 'shape'> = {}
  /** The game loads what it was tuned to by itself. */
  #tuned: Source | undefined

  constructor() {
    super()
    new Watching(this, () => this.game, { milliseconds: () => 100 })
    listen(this, document, 'fullscreenchange', () => (this.fillsScreen = document.fullscreenElement !== null))
  }

  /** Follows a dragged number at once. */
  tune(source: Source): void {
    this.#tuned = source
    this.game.tune(source)
  }

  /** Runs a line in the REPL, as if it had been typed. */
  async tryLine(line: string): Promise<void> {
    await this.#debugger.value?.submit(line)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.game.close()
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('source') && this.source !== this.#tuned) void this.game.load(this.source, this.inputs)
  }

  override updated(): void {
    this.game.player?.live.setHalt('hidden', !this.isSeen || document.hidden)
    for (const part of ['problem', 'line', 'shape'] as const) {
      const detail = this.game.status[part]
      if (detail !== this.#told[part]) this.dispatchEvent(new CustomEvent(part, { detail }))
    }
    this.#told = this.game.status
  }

  override render(): TemplateResult {
    const { game } = this
    const { status } = game
    const leaveOnEscape = ({ key }: KeyboardEvent): unknown => key === 'Escape' && this.fillsScreen && this.#fill(false)
    return html`
      <div class="screen ${this.fillsScreen ? 'full' : ''}" ${ref(this.#screen)} @keydown=${leaveOnEscape}>
        ${game.frames} ${game.room}
        ${game.player || status.problem ? nothing : html`<span class="starting">Starting…</span>`}
        ${problemView(status)}
        <button
          class="leave"
          aria-label="Leave full screen"
          ?hidden=${!this.fillsScreen}
          @click=${() => this.#fill(false)}
        >
          ${icon('close')}
        </button>
      </div>
      <sheen-debugger
        ${ref(this.#debugger)}
        tab="REPL"
        .player=${game.player}
        .host=${this.#host}
        @tab=${() => this.dispatchEvent(new Event('tab'))}
      >
        <button slot="title" title="Begin again with the same seed" @click=${() => game.restart(true)}>Restart</button>
        ${
          game.isTogether
            ? html`<button slot="title" title="Save everybody's inputs" @click=${this.#exportRoom}>Export room</button>`
            : html`<button
                slot="title"
                title="Begin again with a new seed, and nothing stored"
                @click=${() => game.restart(false)}
              >
                New game
              </button>`
        }
        <button slot="title" title="Full screen" aria-label="Full screen" @click=${() => this.#fill(true)}>
          ${icon('expand')}
        </button>
        ${logView(status, 'notes')}
      </sheen-debugger>
    `
  }

  async #exportRoom(): Promise<void> {
    const recording = await this.game.roomRecording()
    if (recording) saveRecording(recording)
  }

  /** Where the browser refuses, as an iPhone does, the game still fills the window. */
  #fill(fillsScreen: boolean): void {
    this.fillsScreen = fillsScreen
    if (fillsScreen) this.#screen.value!.requestFullscreen?.().catch(() => undefined)
    else if (document.fullscreenElement) void document.exitFullscreen()
    this.game.player?.focus()
  }
}

customElements.define('sheen-game-pane', GamePane)
