import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { start } from '../../browser/clocked-runs.js'
import { freshSeed } from '../../browser/live.js'
import type { Command } from '../../core/game.js'
import { reasonOf } from '../../core/todo.js'
import type { DebuggerHost } from '../debugger/host.js'
import { isDebuggerKey } from '../debugger/key.js'
import { icon } from '../icons.js'
import { controls, theme } from '../theme.js'
import { cabinetStyles } from './cabinet-styles.js'
import { openPacked, type MakeGame } from './open-recording.js'
import { Player } from './player.js'
import { keepSaved, loadSaved, type SavedGame } from './saved-game.js'
import './score-table.js'
import { toolbar } from './toolbar.js'

/** What to put in a cabinet. */
export type Cartridge<W = unknown> = MakeGame<W> & {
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
export class Cabinet extends LitElement {
  static override properties = { cartridge: { attribute: false }, isDebugging: { state: true } }
  static override styles = [theme, controls, cabinetStyles]
  declare cartridge: Cartridge | undefined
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
    // Starting the game redraws the cabinet, which must wait until this update is over.
    if (changed.has('cartridge')) queueMicrotask(() => this.#insert())
    this.dispatchEvent(new Event('news'))
  }

  #eject(): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp()
    this.player?.stop()
    this.player = undefined
  }

  #insert(): void {
    this.#eject()
    const { cartridge } = this
    if (!cartridge || !this.isConnected) return
    this.notify('')
    try {
      const { run, paused } = this.#firstRun(cartridge)
      this.player = new Player(run, {
        parent: this.renderRoot.querySelector('.stage')!,
        worker: cartridge.worker,
      })
      if (paused) this.player.live.pause()
    } catch (thrown) {
      return this.notify(reasonOf(thrown))
    }
    this.#equip(this.player, cartridge)
  }

  #firstRun(cartridge: Cartridge): SavedGame<unknown> {
    const saved = cartridge.slot && !cartridge.isFresh ? loadSaved(cartridge.slot(), cartridge) : E.right(O.none)
    if (E.isLeft(saved)) this.notify(saved.left)
    return E.isRight(saved) && O.isSome(saved.right)
      ? saved.right.value
      : { run: start(cartridge.game, cartridge.seed ?? freshSeed()), paused: false }
  }

  #equip(player: Player<unknown>, cartridge: Cartridge): void {
    const listening = new AbortController()
    this.#cleanUps.push(this.#follow(player), () => listening.abort())
    player.live.watch((news) => news.kind === 'begin' && !player.isFrozen && cartridge.onRestart?.())
    if (cartridge.slot) this.#cleanUps.push(keepSaved(player, cartridge.slot, this.notify))
    if (cartridge.debugging)
      addEventListener('keydown', (event) => isDebuggerKey(event) && void this.#toggleDebugger(), {
        capture: true,
        signal: listening.signal,
      })
    if (cartridge.takesFocus) player.stage.canvas.focus({ preventScroll: true })
    if (cartridge.moment === undefined) return
    const opened = openPacked('The link', cartridge.moment, cartridge)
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
    await import('../debugger/debugger.js')
    this.isDebugging = !this.isDebugging
  }

  override render(): TemplateResult {
    const { player, cartridge } = this
    const hasScores = cartridge?.showScore !== undefined && cartridge.game.outcome !== undefined
    const hasSide = this.isDebugging || hasScores || this.childElementCount > 0
    return html`<div class="cabinet ${hasSide ? 'with-side' : ''}">
      <div class="machine">
        <div class="screen">
          <div class="stage"></div>
          ${this.#overlays()}
        </div>
        ${
          player
            ? toolbar(player, {
                commands: this.#shown.commands,
                isDebugging: cartridge?.debugging && Boolean(this.isDebugging),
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
              .host=${{ ...cartridge?.debugging, withOptions: cartridge?.withOptions }}
              @close=${this.#toggleDebugger}
            ></sheen-debugger>`
          : nothing
      }
      <aside aria-label="About the game" ?hidden=${this.isDebugging || !hasSide}>
        ${
          hasScores && player
            ? html`<section>
                <h2>Best scores</h2>
                <sheen-scores .player=${player} .showScore=${cartridge.showScore} .notify=${this.notify}></sheen-scores>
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

customElements.define('sheen-cabinet', Cabinet)
