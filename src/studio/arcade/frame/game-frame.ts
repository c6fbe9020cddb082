import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { start } from '../../../runtime/clocked-runs.js'
import { freshSeed } from '../../../runtime/live.js'
import type { Command } from '../../../core/game.js'
import { reasonOf } from '../../../core/errors/reason.js'
import type { DebuggerHost } from '../../debugger/host.js'
import { isDebuggerKey } from '../../debugger/key.js'
import { icon } from '../../ui/icons.js'
import { controls, theme } from '../../ui/theme.js'
import { frameStyles } from './styles.js'
import { openPacked, type MakeGame } from '../../player/open-recording.js'
import { Player } from '../../player/player.js'
import { keepSaved, loadSaved, type SavedGame } from '../../player/saved-game.js'
import './score-table.js'
import { toolbar } from './toolbar.js'

/** What to put in a frame. */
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

/**
 * All that surrounds a game: toolbar, saving, best scores, speech, notices and the debugger.
 * It fires `news` whenever what it shows has changed.
 */
export class GameFrame extends LitElement {
  static override properties = { setup: { attribute: false }, isDebugging: { state: true } }
  static override styles = [theme, controls, frameStyles]
  declare setup: GameSetup | undefined
  declare isDebugging: boolean
  player: Player<unknown> | undefined
  #notice = ''
  /** What the game last said about itself. It is asked again only when its world changes. */
  #shown: { readonly commands: readonly Command[]; readonly speech: string } = { commands: [], speech: '' }
  #cleanUps: (() => void)[] = []

  /** Shows a sentence over the game until the player dismisses it. */
  readonly notify = (sentence: string): void => {
    this.#notice = sentence
    this.requestUpdate()
  }

  override connectedCallback(): void {
    super.connectedCallback()
    if (this.hasUpdated) this.#insert()
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#eject()
  }

  override updated(changed: PropertyValues<this>): void {
    // Starting the game redraws the frame, which must wait until this update is over.
    if (changed.has('setup')) queueMicrotask(() => this.#insert())
    this.dispatchEvent(new Event('news'))
  }

  #eject(): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp()
    this.player?.stop()
    this.player = undefined
  }

  #insert(): void {
    this.#eject()
    const { setup } = this
    if (!setup || !this.isConnected) return
    this.notify('')
    try {
      const { run, paused } = this.#firstRun(setup)
      this.player = new Player(run, {
        parent: this.renderRoot.querySelector('.stage')!,
        worker: setup.worker,
      })
      if (paused) this.player.live.pause()
    } catch (thrown) {
      return this.notify(reasonOf(thrown))
    }
    this.#equip(this.player, setup)
  }

  #firstRun(setup: GameSetup): SavedGame<unknown> {
    const saved = setup.slot && !setup.isFresh ? loadSaved(setup.slot(), setup) : E.right(O.none)
    if (E.isLeft(saved)) this.notify(saved.left)
    return E.isRight(saved) && O.isSome(saved.right)
      ? saved.right.value
      : { run: start(setup.game, setup.seed ?? freshSeed()), paused: false }
  }

  #equip(player: Player<unknown>, setup: GameSetup): void {
    const listening = new AbortController()
    this.#cleanUps.push(this.#follow(player), () => listening.abort())
    player.live.watch((news) => news.kind === 'begin' && !player.isFrozen && setup.onRestart?.())
    if (setup.slot) this.#cleanUps.push(keepSaved(player, setup.slot, this.notify))
    if (setup.debugging)
      addEventListener('keydown', (event) => isDebuggerKey(event) && void this.#toggleDebugger(), {
        capture: true,
        signal: listening.signal,
      })
    if (setup.takesFocus) player.stage.canvas.focus({ preventScroll: true })
    if (setup.moment === undefined) return
    const opened = openPacked('The link', setup.moment, setup)
    if (E.isLeft(opened)) return this.notify(opened.left)
    player.show(opened.right)
    if (!this.isDebugging) void this.#toggleDebugger()
  }

  /** Redraws the page round the game when, and only when, it would look different. */
  #follow(player: Player<unknown>): () => void {
    let [world, look]: [unknown, string] = [Symbol(), '']
    const onChange = (): void => {
      const { game, world: now } = player.run
      if (now !== world) this.#shown = { commands: game.commands?.(now) ?? [], speech: game.announce?.(now) ?? '' }
      world = now
      const next = JSON.stringify([
        this.#shown,
        [...player.live.halts],
        player.isFrozen,
        player.isPlayingBack,
        player.isBranch,
      ])
      if (next !== look) this.requestUpdate()
      look = next
    }
    const guarded = (): void => {
      try {
        onChange()
      } catch (thrown) {
        player.live.fail('commands or announce', thrown)
      }
    }
    guarded()
    return player.watch(guarded)
  }

  async #toggleDebugger(): Promise<void> {
    await import('../../debugger/debugger.js')
    this.isDebugging = !this.isDebugging
  }

  override render(): TemplateResult {
    const { player, setup } = this
    const hasScores = setup?.showScore !== undefined && setup.game.outcome !== undefined
    const hasSide = this.isDebugging || hasScores || this.childElementCount > 0
    return html`<div class="frame ${hasSide ? 'with-side' : ''}">
      <div class="machine">
        <div class="screen">
          <div class="stage"></div>
          ${this.#overlays()}
        </div>
        ${
          player
            ? toolbar(player, {
                commands: this.#shown.commands,
                isDebugging: setup?.debugging && Boolean(this.isDebugging),
                toggleDebugger: () => void this.#toggleDebugger(),
                redraw: () => this.requestUpdate(),
              })
            : nothing
        }
        <div class="unseen" role="status" aria-live="polite">${this.#shown.speech}</div>
      </div>
      ${
        this.isDebugging && player
          ? html`<sheen-debugger
              .player=${player}
              .host=${{ ...setup?.debugging, withOptions: setup?.withOptions }}
              @close=${this.#toggleDebugger}
            ></sheen-debugger>`
          : nothing
      }
      <aside aria-label="About the game" ?hidden=${this.isDebugging || !hasSide}>
        ${
          hasScores && player
            ? html`<section>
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
    const resume = (): void => {
      player?.returnToPresent()
      player?.stage.canvas.focus({ preventScroll: true })
    }
    return html`
      ${player?.live.halts.has('paused') && !player.isFrozen ? html`<div class="veil"><button class="primary" @click=${resume}>${icon('play')} Resume</button></div>` : nothing}
      <div class="banners">
        ${
          player?.isFrozen && !this.isDebugging
            ? html`<div class="banner">
                ${player.isPlayingBack ? 'Watching a recording' : 'Time is stopped'}<button
                  class="primary"
                  @click=${resume}
                >
                  Back to my game
                </button>
              </div>`
            : nothing
        }
        ${this.#notice ? html`<div class="banner" role="alert">${this.#notice}<button aria-label="Dismiss" @click=${() => this.notify('')}>${icon('close')}</button></div>` : nothing}
      </div>
    `
  }
}

customElements.define('sheen-frame', GameFrame)
