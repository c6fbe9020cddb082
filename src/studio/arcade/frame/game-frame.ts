import { Task } from '@lit/task'
import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { cache } from 'lit/directives/cache.js'
import { createRef, ref } from 'lit/directives/ref.js'
import type { Command, Game } from 'sheen'
import { reasonOf } from '../../../core/errors/reason.js'
import { start } from '../../../runtime/clocked-runs.js'
import { freshSeed } from '../../../runtime/live.js'
import { playing, show } from '../../../timeline/time-travel.js'
import type { DebuggerHost } from '../../debugger/host.js'
import { isDebuggerKey } from '../../debugger/key.js'
import { openPacked, type MakeGame } from '../../player/open-recording.js'
import { PagePlayer } from '../../player/page-player.js'
import { SavedGame } from '../../player/saved-game.js'
import { keepScores } from '../../player/scores.js'
import { isMuted, settings, toggleSound } from '../../player/settings.js'
import { hasSeenAnother, tryInView } from '../../player/tries.js'
import { otherVersion } from '../../ui/other-version.js'
import { controls, theme } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'
import { alertBanner, noticeStyles, pauseCover, timeBanner, unrankedStrip } from './notices.js'
import { listenForPauses } from './pausing.js'
import './score-table.js'
import { frameStyles } from './styles.js'
import { toolbar } from './toolbar.js'

/** The game to put in a frame, and what to offer round it. */
export type GameSetup<W = unknown> = MakeGame<W> & {
  readonly seed?: number
  readonly worker?: () => Worker
  /** Where to keep the game in progress. Without it, the game is not saved. */
  readonly slot?: () => string
  /** A packed recording to open in the debugger. */
  readonly moment?: string
  /** Without it, there is no table of best scores. */
  readonly showScore?: (score: number | bigint) => string
  /** Without it, there is no debugger. */
  readonly debugging?: Omit<DebuggerHost<W>, 'withOptions'>
  readonly takesFocus?: boolean
  /** Called when a new run begins after the first. Its game is the one that was in view, perhaps a recording's. */
  onRestart?(game: Game<W>): void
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
    otherWriters: { state: true },
    dismissedWriters: { state: true },
  }
  static override styles = [theme, controls, frameStyles, noticeStyles]
  declare setup: GameSetup | undefined
  declare player: PagePlayer | undefined
  /** A sentence over the game, until the player dismisses it. */
  declare notice: string
  declare isDebugging: boolean
  /** Who wrote the other versions of the saved game, and the same when the player last dismissed the news of them. */
  declare otherWriters: string
  declare dismissedWriters: string
  readonly #room = createRef<HTMLElement>()
  #said: Says = { world: Symbol(), commands: [], speech: '' }
  #saved: SavedGame<unknown> | undefined
  #ending = new AbortController()
  readonly #hasSeenBoard = new Task(this, {
    args: () => [this.player?.run.game, this.player && tryInView(this.player.time)] as const,
    task: ([game, name]) => game !== undefined && hasSeenAnother(game, name),
  })

  constructor() {
    super()
    new Watching(this, () => this.player?.live, { summary: () => this.#summary() })
    new Watching(this, settings)
  }

  readonly notify = (sentence: string): void => {
    this.notice = sentence
  }

  override connectedCallback(): void {
    super.connectedCallback()
    if (this.hasUpdated) void this.#open()
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#close()
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('setup')) this.#close()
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

  async #open(): Promise<void> {
    this.#close()
    const { setup } = this
    const { signal } = this.#ending
    if (!setup || !this.isConnected) return
    this.notice = ''
    try {
      const saved = (this.#saved = this.#savedGameFor(setup))
      const [resumed] = await Promise.all([saved?.open(), settings().open()])
      if (signal.aborted) return
      const run = resumed?.run ?? start(setup.game, setup.seed ?? freshSeed())
      this.player = new PagePlayer(playing(run), { parent: this.#room.value, worker: setup.worker, hasOwnSpeech: true })
      this.player.begin()
      if (resumed?.paused) this.player.live.pause()
    } catch (thrown) {
      return this.notify(reasonOf(thrown))
    }
    this.#equip(this.player, setup, signal)
  }

  #savedGameFor({ slot, ...makeGame }: GameSetup): SavedGame<unknown> | undefined {
    if (!slot) return undefined
    let told: string | undefined
    const saved = new SavedGame({ ...makeGame, slot }, () => {
      const { problem, others } = saved.slot
      // A problem that lasts is told once, not at every save.
      if (problem && problem !== told) this.notice = problem
      told = problem
      this.otherWriters = others
        .map(({ version }) => version.writer)
        .toSorted()
        .join()
    })
    return saved
  }

  #equip(player: PagePlayer, setup: GameSetup, signal: AbortSignal): void {
    // This comes first, since it may change the slot that a new game is saved in.
    player.live.watch((news) => news.kind === 'begin' && news.isRestart && setup.onRestart?.(player.run.game))
    this.#saved?.keep(player, signal)
    if (setup.showScore) keepScores(player, () => this.#hasSeenBoard.value !== true, this.notify)
    listenForPauses(player, setup.takesFocus === true, signal)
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
  #summary(): readonly unknown[] {
    if (!this.player) return []
    const { live, time } = this.player
    const { game, world } = time.run
    try {
      if (world !== this.#said.world)
        this.#said = { world, commands: game.commands?.(world) ?? [], speech: game.announce?.(world) ?? '' }
    } catch (thrown) {
      live.fail('commands or announce', thrown)
    }
    const { commands, speech } = this.#said
    const hasPlayedOut = time.kind === 'stopped' && time.hasPlayedOut
    return [
      JSON.stringify([commands, speech, [...live.halts]]),
      game,
      time.kind,
      time.branch,
      hasPlayedOut,
      tryInView(time),
    ]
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
            isMuted: isMuted(),
            toggleDebugger: () => void this.#toggleDebugger(),
            toggleSound,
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
                <sheen-scores
                  .player=${player}
                  .game=${player.run.game}
                  .showScore=${setup.showScore}
                  .notify=${this.notify}
                ></sheen-scores>
              </section>`
            : nothing
        }
        <slot></slot>
      </aside>
    </div>`
  }

  #overlays(): TemplateResult {
    const { player } = this
    const saved = this.#saved
    const isNews = player && saved && this.otherWriters !== this.dismissedWriters
    const other = isNews && otherVersion('game', saved.slot, (kept) => saved.switchTo(kept, player))
    return html`
      ${player && pauseCover(player)}
      <div class="banners">
        ${player && !this.isDebugging ? timeBanner(player) : nothing}
        ${other ? alertBanner(other, () => (this.dismissedWriters = this.otherWriters)) : nothing}
        ${this.notice ? alertBanner(this.notice, () => this.notify('')) : nothing}
      </div>
      ${player && unrankedStrip(player, saved !== undefined, this.#hasSeenBoard.value === true)}
    `
  }
}

customElements.define('sheen-frame', GameFrame)
