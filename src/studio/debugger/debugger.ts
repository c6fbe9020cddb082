import * as E from 'fp-ts/lib/Either.js'
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { until } from 'lit/directives/until.js'
import { reasonOf } from '../../core/errors/reason.js'
import { brokenInvariant } from '../../timeline/invariant.js'
import type { Run } from '../../timeline/run.js'
import { icon } from '../ui/icons.js'
import type { Player } from '../player/player.js'
import { controls, theme } from '../ui/theme.js'
import { branchesPane } from './panes/branches-pane.js'
import type { DebuggerHost } from './host.js'
import { inputsPane } from './panes/inputs-pane.js'
import { PicturePane } from './panes/picture-pane.js'
import { copyLink, exportRun, importRun, type Report } from './sharing.js'
import { debuggerStyles } from './styles.js'
import { transport } from './transport.js'
import { WorldPane } from './panes/world-pane.js'

const tabs = ['World', 'Inputs', 'Picture', 'Branches', 'REPL'] as const

/** The name of one of the debugger's panes. */
export type Tab = (typeof tabs)[number]

/** Whether a value names one of the debugger's panes. */
export const isTab = (value: unknown): value is Tab => tabs.some((tab) => tab === value)

/** While the game runs, the panes follow it only this often, to leave it its frames. */
const refreshMilliseconds = 200

/** `<sheen-debugger>`: time travel for a `Player`. It fires `close` when its close button is pressed. */
export class SheenDebugger extends LitElement {
  static override properties = {
    player: { attribute: false },
    host: { attribute: false },
    tab: {},
    report: { attribute: false },
    closable: { attribute: false },
  }
  static override styles = [theme, controls, debuggerStyles]
  declare player: Player<unknown> | undefined
  declare host: DebuggerHost<unknown>
  declare tab: Tab
  /** The sentence at the foot. */
  declare report: Report
  declare closable: boolean
  readonly #redraw = (): void => this.requestUpdate()
  readonly #world = new WorldPane(this.#redraw)
  #picture: PicturePane<unknown> | undefined
  #repl: Promise<TemplateResult> | undefined
  #unwatch: (() => void) | undefined
  #refresh: number | undefined

  constructor() {
    super()
    this.host = {}
    this.tab = 'World'
    this.report = { sentence: '' }
    this.closable = true
  }

  override connectedCallback(): void {
    super.connectedCallback()
    this.#follow(this.player)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#follow(undefined)
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('player')) this.#follow(this.player)
    if (this.tab !== 'Picture') this.#picture?.close()
  }

  override updated(): void {
    // Scrolling the panel itself, not `scrollIntoView`, leaves the page where it is.
    const panel = this.renderRoot.querySelector('[role=tabpanel]')
    const row = this.tab === 'Inputs' ? panel?.querySelector('[aria-current=true]')?.getBoundingClientRect() : undefined
    const box = panel?.getBoundingClientRect()
    if (row && box && (row.top < box.top || row.bottom > box.bottom))
      panel?.scrollBy(0, row.top - box.top - box.height / 2)
  }

  #follow(player: Player<unknown> | undefined): void {
    this.#unwatch?.()
    this.#picture?.close()
    this.#picture = player && new PicturePane(player, this.#redraw)
    this.#unwatch = player?.watch(() => {
      if (player.isFrozen && !player.isPlayingBack) return this.requestUpdate()
      if (this.#refresh !== undefined) return
      this.#refresh = window.setTimeout(() => {
        this.#refresh = undefined
        this.requestUpdate()
      }, refreshMilliseconds)
    })
  }

  override render(): TemplateResult {
    const { player } = this
    if (!player) return html`<header><p class="muted">No game is running.</p></header>`
    return html`
      <header>
        <div class="title">
          <h2>Debugger</h2>
          ${player.isBranch ? html`<span class="tag" title="Not saved, ranked or online">branch</span>` : nothing}
          <span class="muted" data-step>step ${player.run.position} of ${player.run.length}</span>
          <button
            aria-label="Close the debugger"
            ?hidden=${!this.closable}
            @click=${() => this.dispatchEvent(new Event('close'))}
          >
            ${icon('close')}
          </button>
        </div>
        ${transport(player)} ${this.#invariant(player)}
      </header>
      <div role="tablist" aria-label="Debugger panes">
        ${tabs.map((tab) => html`<button role="tab" aria-selected=${tab === this.tab} @click=${() => (this.tab = tab)}>${tab}</button>`)}
      </div>
      <div role="tabpanel" aria-label=${this.tab} tabindex="0">
        ${this.#pane(player)}
        <div ?hidden=${this.tab !== 'REPL'} style="height:100%">${until(this.#repl)}</div>
      </div>
      <footer>${this.#sharing(player)}</footer>
    `
  }

  #invariant({ run }: Player<unknown>): TemplateResult | undefined {
    const broken = E.toUnion(
      E.tryCatch(
        () => brokenInvariant(run),
        (thrown) => `The invariant threw: ${reasonOf(thrown)}`,
      ),
    )
    return broken === undefined ? undefined : html`<p class="problem">${broken}</p>`
  }

  #pane(player: Player<unknown>): TemplateResult | undefined {
    try {
      switch (this.tab) {
        case 'World':
          return this.#world.view(player.run)
        case 'Inputs':
          return inputsPane(player)
        case 'Picture':
          return this.#picture?.view()
        case 'Branches':
          return branchesPane(player)
        case 'REPL':
          // Once made, the REPL stays, so that changing tabs keeps what has been typed.
          this.#repl ??= this.#loadRepl()
          return undefined
      }
    } catch (thrown) {
      return html`<p class="problem">This step could not be replayed: ${reasonOf(thrown)}</p>`
    }
  }

  async #loadRepl(): Promise<TemplateResult> {
    const [scope] = await Promise.all([this.host.loadScope?.() ?? {}, import('./panes/repl-pane.js')])
    const getRun = (): Run<unknown> | undefined => {
      this.player?.freeze()
      return this.player?.run
    }
    const setRun = (run: Run<unknown>): void => this.player?.show(run)
    return html`<sheen-repl
      .scope=${scope}
      .getRun=${getRun}
      .setRun=${setRun}
      .reload=${this.host.reload}
    ></sheen-repl>`
  }

  #sharing(player: Player<unknown>): TemplateResult {
    const { linkTo } = this.host
    const { sentence, isProblem, link, offersFile } = this.report
    const save = (): Report => (this.report = exportRun(player))
    return html`
      <p role="status" class=${isProblem ? 'problem' : 'muted'} ?hidden=${sentence === ''}>${sentence}</p>
      ${link ? html`<input readonly aria-label="Link" .value=${link} @focus=${(event: Event & { target: HTMLInputElement }) => event.target.select()} />` : nothing}
      <div class="row">
        <button class=${offersFile ? 'primary' : nothing} @click=${save}>Export</button>
        <button @click=${async () => (this.report = await importRun(player, this.host))}>Import</button>
        ${linkTo ? html`<button @click=${async () => (this.report = await copyLink(player, linkTo))}>Copy link</button>` : nothing}
      </div>
    `
  }
}

customElements.define('sheen-debugger', SheenDebugger)
