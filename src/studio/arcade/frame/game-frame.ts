import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { cache } from 'lit/directives/cache.js'
import { createRef, ref } from 'lit/directives/ref.js'
import type { Command } from 'sheen'
import { reasonOf } from '../../../core/errors/reason.js'
import { start } from '../../../runtime/clocked-runs.js'
import { freshSeed } from '../../../runtime/live.js'
import { playing, returnToPresent, show } from '../../../timeline/time-travel.js'
import type { DebuggerHost } from '../../debugger/host.js'
import { isDebuggerKey } from '../../debugger/key.js'
import { openPacked, type MakeGame } from '../../player/open-recording.js'
import { PagePlayer } from '../../player/page-player.js'
import { keepSaved, loadSaved, type SavedGame } from '../../player/saved-game.js'
import { isMuted, setMuted } from '../../player/settings.js'
import { icon } from '../../ui/icons.js'
import { controls, theme } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'
import './score-table.js'
import { frameStyles } from './styles.js'
import { toolbar } from './toolbar.js'

/** The game to put in a frame, and what to offer round it. */
export type GameSetup<W = unknown> = MakeGame<W> & {
  readonly seed?: number
  readonly worker?: () => Worker
  /** Where to keep the game in progress. Without it, the game is not saved. */
  readonly slot?: () => string
  /** Whether to leave the game in that slot unopened. */
  readonly isFresh?: boolean
  /** A packed recording to open in the debugger. */
  readonly moment?: string
  /** Without it, there is no table of best scores. */
  readonly showScore?: (score: number | bigint) => string
  /** Without it, there is no debugger. */
  readonly debugging?: Omit<DebuggerHost<W>, 'withOptions'>
  readonly takesFocus?: boolean
  /** Called when a new run begins after the first. */
  readonly onRestart?: () => void
}

/** What a game says of one world. */
type Says = { readonly world: unknown; readonly commands: readonly Command[]; readonly speech: string }

/**
 * All that surrounds a game: toolbar, saving, best scores, speech, notices and the debugger.
 * It fires `news` whenever what it shows has changed.
 */
export class GameFrame extends LitElement {
  static override properties = {
    setup: { attribute: false },
    player: { state: true },
    notice: { state: true },
    isDebugging: { state: true },
    isMuted: { state: true },
  }
  static override styles = [theme, controls, frameStyles]
  declare setup: GameSetup | undefined
  declare player: PagePlayer | undefined
  /** A sentence over the game, until the player dismisses it. */
  declare notice: string
  declare isDebugging: boolean
  declare isMuted: boolean
  readonly #room = createRef<HTMLElement>()
  #said: Says = { world: Symbol(), commands: [], speech: '' }
  #ending = new AbortController()

  constructor() {
    super()
    this.isMuted = isMuted()
    new Watching(this, () => this.player?.live, { summary: () => this.#summary() })
  }

  readonly notify = (sentence: string): void => {
    this.notice = sentence
  }

  override connectedCallback(): void {
    super.connectedCallback()
    if (this.hasUpdated) this.#open()
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#close()
  }

  override updated(changed: PropertyValues<this>): void {
    // Starting the game changes the frame, which must wait until this update is over.
    if (changed.has('setup')) queueMicrotask(() => this.#open())
    this.dispatchEvent(new Event('news'))
  }

  #close(): void {
    this.#ending.abort()
    this.#ending = new AbortController()
    this.player?.live.stop()
    this.player = undefined
  }

  #open(): void {
    this.#close()
    const { setup } = this
    if (!setup || !this.isConnected) return
    this.notice = ''
    try {
      const { run, paused } = this.#firstRun(setup)
      this.player = new PagePlayer(playing(run), { parent: this.#room.value, worker: setup.worker })
      this.player.begin()
      if (paused) this.player.live.pause()
    } catch (thrown) {
      return this.notify(reasonOf(thrown))
    }
    this.#equip(this.player, setup, this.#ending.signal)
  }

  #firstRun(setup: GameSetup): SavedGame<unknown> {
    const saved = setup.slot && !setup.isFresh ? loadSaved(setup.slot(), setup) : E.right(O.none)
    if (E.isLeft(saved)) this.notice = saved.left
    return E.isRight(saved) && O.isSome(saved.right)
      ? saved.right.value
      : { run: start(setup.game, setup.seed ?? freshSeed()), paused: false }
  }

  #equip(player: PagePlayer, setup: GameSetup, signal: AbortSignal): void {
    player.live.watch((news) => news.kind === 'begin' && news.isRestart && setup.onRestart?.())
    if (setup.slot) signal.addEventListener('abort', keepSaved(player, setup.slot, this.notify))
    const onKey = (event: KeyboardEvent): unknown => isDebuggerKey(event) && this.#toggleDebugger()
    if (setup.debugging) addEventListener('keydown', onKey, { capture: true, signal })
    if (setup.takesFocus) player.focus()
    if (setup.moment === undefined) return
    const opened = openPacked('The link', setup.moment, setup)
    if (E.isLeft(opened)) return this.notify(opened.left)
    player.travel(show(opened.right))
    if (!this.isDebugging) void this.#toggleDebugger()
  }

  /** All that the frame shows of its player. The game is asked again only when its world has changed. */
  #summary(): string {
    if (!this.player) return ''
    const { live, time } = this.player
    const { game, world } = time.run
    try {
      if (world !== this.#said.world)
        this.#said = { world, commands: game.commands?.(world) ?? [], speech: game.announce?.(world) ?? '' }
    } catch (thrown) {
      live.fail('commands or announce', thrown)
    }
    return JSON.stringify([this.#said.commands, this.#said.speech, [...live.halts], time.kind, !time.branch])
  }

  async #toggleDebugger(): Promise<void> {
    await import('../../debugger/debugger.js')
    this.isDebugging = !this.isDebugging
  }

  #toggleSound(): void {
    this.isMuted = !isMuted()
    setMuted(this.isMuted)
  }

  override render(): TemplateResult {
    const { player, setup } = this
    const hasScores = setup?.showScore !== undefined && setup.game.outcome !== undefined
    const hasSide = this.isDebugging || hasScores || this.childElementCount > 0
    return html`<div class="frame ${hasSide ? 'with-side' : ''}">
      <div class="main">
        <div class="screen panel">
          <div ${ref(this.#room)} class="stage"></div>
          ${this.#overlays()}
        </div>
        ${
          player &&
          toolbar(player, {
            commands: this.#said.commands,
            isDebugging: setup?.debugging && Boolean(this.isDebugging),
            isMuted: this.isMuted,
            toggleDebugger: () => void this.#toggleDebugger(),
            toggleSound: () => this.#toggleSound(),
          })
        }
        <div class="unseen" role="status" aria-live="polite">${this.#said.speech}</div>
      </div>
      ${cache(
        this.isDebugging && player
          ? html`<sheen-debugger
              .player=${player}
              .host=${{ ...setup?.debugging, withOptions: setup?.withOptions }}
              @close=${this.#toggleDebugger}
            ></sheen-debugger>`
          : nothing,
      )}
      <aside aria-label="About the game" ?hidden=${this.isDebugging || !hasSide}>
        ${
          hasScores && player
            ? html`<section class="panel">
                <h2>Best scores</h2>
                <sheen-scores .player=${player} .showScore=${setup.showScore} .notify=${this.notify}></sheen-scores>
              </section>`
            : nothing
        }
        <slot></slot>
      </aside>
    </div>`
  }

  #overlays(): TemplateResult {
    const { player } = this
    const kind = player?.time.kind ?? 'playing'
    const resume = (): void => {
      player?.travel(returnToPresent)
      player?.focus()
    }
    return html`
      ${player?.live.halts.has('paused') && kind === 'playing' ? html`<div class="veil"><button class="primary" @click=${resume}>${icon('play')} Resume</button></div>` : nothing}
      <div class="banners">
        ${
          kind !== 'playing' && !this.isDebugging
            ? html`<div class="banner panel">
                ${kind === 'playingBack' ? 'Watching a recording' : 'Time is stopped'}
                <button class="primary" @click=${resume}>Back to my game</button>
              </div>`
            : nothing
        }
        ${this.notice ? html`<div class="banner panel" role="alert">${this.notice}<button aria-label="Dismiss" @click=${() => this.notify('')}>${icon('close')}</button></div>` : nothing}
      </div>
    `
  }
}

customElements.define('sheen-frame', GameFrame)
