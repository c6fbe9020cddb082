import { Task } from '@lit/task'
import { html, LitElement, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import type { Game } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import type { Recording } from '../../timeline/recording.js'
import type { Run } from '../../timeline/run.js'
import { show, stopTime } from '../../timeline/time-travel.js'
import { gameFor } from '../player/open-recording.js'
import type { PagePlayer } from '../player/page-player.js'
import { icon } from '../ui/icons.js'
import { tabStrip, tabStripStyles } from '../ui/tab-strip.js'
import { controls, theme } from '../ui/theme.js'
import { Watching } from '../ui/watching.js'
import type { DebuggerHost } from './host.js'
import { Inquiry } from './inquiry.js'
import { pageInspector, type Inspector } from './inspector.js'
import { BranchesPane } from './panes/branches-pane.js'
import { inputsPane } from './panes/inputs-pane.js'
import { PicturePane } from './panes/picture-pane.js'
import type { ReplPane } from './panes/repl-pane.js'
import { WorldPane } from './panes/world-pane.js'
import { Reports } from './reports.js'
import { sharingControls, type Report } from './sharing.js'
import { debuggerStyles } from './styles.js'
import { futureControl, transport, usualFutureSeconds } from './transport.js'

const tabs = ['World', 'Inputs', 'Picture', 'Branches', 'REPL'] as const

/** The name of one of the debugger's panes. */
export type Tab = (typeof tabs)[number]

/** Whether a value names one of the debugger's panes. */
export const isTab = (value: unknown): value is Tab => tabs.some((tab) => tab === value)

/** While the game runs, the panes follow it only this often, to leave it its frames. */
const refreshMilliseconds = 200

const headings = { playing: 'Debugger', stopped: 'Time is stopped', playingBack: 'Watching' } as const

/**
 * `<sheen-debugger>`: time travel for a player, whose game is on this page or in a sandbox. Its slots are `title` and
 * `notes`. It fires `close` when its close button is pressed, `tab` when a pane is chosen, and `future` when the
 * length of the trails is. To close it, take it off the page and keep it: it then does no work, and comes back with its
 * REPL as it was.
 */
export class SheenDebugger extends LitElement {
  static override properties = {
    player: { attribute: false },
    host: { attribute: false },
    tab: {},
    futureSeconds: { attribute: false },
  }
  static override styles = [theme, controls, tabStripStyles, debuggerStyles]
  declare player: PagePlayer | undefined
  declare host: DebuggerHost<unknown>
  declare tab: Tab
  /** How many of the coming seconds are drawn as trails while time is stopped. */
  declare futureSeconds: number
  readonly #panel = createRef<HTMLElement>()
  readonly #repl = createRef<ReplPane>()
  readonly #world = new WorldPane(this)
  readonly #branches = new BranchesPane(this)
  readonly #invariant = new Inquiry<string | undefined>(this)
  readonly #picture = new PicturePane(this, () => (this.tab === 'Picture' ? this.player : undefined))
  readonly #reports = new Reports(this, () => Boolean(this.shadowRoot?.querySelector('footer input:focus')))
  /** The REPL is fetched when it is first chosen. It then stays, so that changing tabs keeps what has been typed. */
  readonly #replScope = new Task(this, {
    autoRun: false,
    task: async ([loadScope]: [DebuggerHost<unknown>['loadScope']]) => {
      const [scope] = await Promise.all([loadScope?.(), import('./panes/repl-pane.js')])
      return scope ?? {}
    },
  })
  /** The host whose exports the REPL has. */
  #scopeHost: DebuggerHost<unknown> | undefined
  /** Who is being asked about which player's game, and the trails that it has been told to draw. */
  #inspected: { readonly player: PagePlayer; readonly inspector: Inspector; readonly seconds: number } | undefined

  constructor() {
    super()
    this.host = {}
    this.tab = 'World'
    this.futureSeconds = usualFutureSeconds
    new Watching(this, () => this.player?.live, { milliseconds: () => this.restMilliseconds })
    new Watching(this, () => this.host.sandbox?.inspector, { summary: () => [this.host.sandbox?.inspector.edition] })
  }

  /** How long the panes leave the game alone between two looks. */
  get restMilliseconds(): number {
    return this.player?.time.kind === 'stopped' ? 0 : refreshMilliseconds
  }

  /** Puts a sentence at the foot, for as long as it is true. */
  report(report: Report): void {
    if (this.player) this.#reports.show(report, this.player)
  }

  /** Runs a line in the REPL, as if it had been typed. */
  async submit(line: string): Promise<void> {
    this.#choose('REPL')
    await this.updateComplete
    await this.#replScope.taskComplete
    await this.updateComplete
    this.#repl.value?.scrollIntoView({ block: 'nearest' })
    await this.#repl.value?.submit(line)
  }

  /** An update that was due as it closed would set it watching the game again. */
  override shouldUpdate(): boolean {
    return this.isConnected
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#inspect(undefined)
  }

  override willUpdate(): void {
    this.#inspect(this.player)
    const hasScope = this.#scopeHost !== undefined && this.#scopeHost.loadScope === this.host.loadScope
    if (this.tab !== 'REPL' || hasScope) return
    this.#scopeHost = this.host
    void this.#replScope.run([this.host.loadScope])
  }

  override updated(): void {
    const panel = this.#panel.value
    const row = this.tab === 'Inputs' && panel?.querySelector('[aria-current=true]')?.getBoundingClientRect()
    if (!panel || !row) return
    const box = panel.getBoundingClientRect()
    // Scrolling the panel itself, not `scrollIntoView`, leaves the page where it is.
    if (row.top < box.top || row.bottom > box.bottom) panel.scrollBy(0, row.top - box.top - box.height / 2)
  }

  #inspect(player: PagePlayer | undefined): void {
    const { host, futureSeconds: seconds } = this
    if (player === this.#inspected?.player && (!player || seconds === this.#inspected?.seconds)) return
    this.#inspected?.inspector.showFuture(0)
    this.#inspected = player && {
      player,
      seconds,
      inspector: host.sandbox?.inspector ?? pageInspector(player, host.locate),
    }
    this.#inspected?.inspector.showFuture(seconds)
  }

  #chooseFuture(seconds: number): void {
    this.futureSeconds = seconds
    this.dispatchEvent(new Event('future'))
  }

  #choose(tab: Tab): void {
    this.tab = tab
    this.dispatchEvent(new Event('tab'))
  }

  override render(): TemplateResult {
    const { player, host } = this
    const inspector = this.#inspected?.inspector
    const broken = player && this.#invariant.value([player.run, inspector?.edition], () => inspector?.invariant())
    const report = player && this.#reports.about(player)
    // Beside an editor there is little room, so the run's file is offered only with its inputs.
    const hasFoot = report && (!host.sandbox || this.tab === 'Inputs')
    return html`
      <header part="controls">
        <div class="title">
          <slot name="title"><h2>${headings[player?.time.kind ?? 'playing']}</h2></slot>
          ${player?.time.branch && !host.sandbox ? html`<span class="tag" title="Not saved, ranked or online">branch</span>` : nothing}
          <span class="muted" data-step>${player && `step ${player.run.position} of ${player.run.length}`}</span>
          <button
            aria-label="Close the debugger"
            ?hidden=${host.sandbox !== undefined}
            @click=${() => this.dispatchEvent(new Event('close'))}
          >
            ${icon('close')}
          </button>
        </div>
        ${
          player &&
          transport(
            player,
            futureControl(this.futureSeconds, (seconds) => this.#chooseFuture(seconds)),
          )
        }
        ${broken && html`<p class="problem">${broken}</p>`}
        <slot name="notes"></slot>
      </header>
      ${tabStrip('Debugger panes', tabs, this.tab, (tab) => this.#choose(tab))}
      <div ${ref(this.#panel)} part="panel" role="tabpanel" aria-label=${this.tab} tabindex="0">
        ${player && inspector && this.#pane(player, inspector)}
        ${this.#replScope.value && this.#replPane(this.#replScope.value)}
      </div>
      ${hasFoot ? sharingControls(player, host, report, (next) => this.#reports.show(next, player)) : nothing}
    `
  }

  #pane(player: PagePlayer, inspector: Inspector): TemplateResult | undefined {
    try {
      switch (this.tab) {
        case 'World':
          return this.#world.view(player, inspector)
        case 'Inputs':
          return inputsPane(player)
        case 'Picture':
          return this.#picture.view(player, inspector)
        case 'Branches':
          return this.#branches.view(player, inspector)
        case 'REPL':
          return undefined
      }
    } catch (thrown) {
      return html`<p class="problem">This step could not be replayed: ${reasonOf(thrown)}</p>`
    }
  }

  #replPane(scope: object): TemplateResult {
    const getRun = (): Run<unknown> | undefined => {
      this.player?.travel(stopTime)
      return this.player?.run
    }
    const gameForRecording = async (recording: Recording): Promise<Game<unknown> | undefined> =>
      this.player && gameFor(recording, { game: this.player.present.game, withOptions: this.host.withOptions })
    return html`<sheen-repl
      ${ref(this.#repl)}
      ?hidden=${this.tab !== 'REPL'}
      .engine=${this.host.sandbox?.repl}
      .scope=${scope}
      .getRun=${getRun}
      .setRun=${(run: Run<unknown>) => this.player?.travel(show(run))}
      .gameFor=${gameForRecording}
      .askTypes=${this.host.askTypes}
      .reload=${this.host.reload}
    ></sheen-repl>`
  }
}

customElements.define('sheen-debugger', SheenDebugger)
