import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { bitmap } from '../../core/picture/bitmap.js'
import { white } from '../../core/picture/named-colors.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Source } from '../../course/lesson.js'
import { record, type Recording } from '../../timeline/recording.js'
import type { Output } from '../../repl/host.js'
import { inputsPane } from '../debugger/panes/inputs-pane.js'
import { debuggerStyles } from '../debugger/styles.js'
import { transport } from '../debugger/transport.js'
import { icon } from '../ui/icons.js'
import '../debugger/panes/repl-pane.js'
import type { ReplPane } from '../debugger/panes/repl-pane.js'
import { controls } from '../ui/theme.js'
import { RemoteGame } from './remote-game.js'
import type { Answers } from './sandbox/protocol.js'

const tabs = ['REPL', 'World', 'Inputs'] as const

const styles = css`
  :host {
    grid-template: auto auto auto minmax(190px, 1fr) / minmax(0, 1fr);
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
    overflow: auto;
    padding: 8px 12px;
    border-left: 4px solid #f5a524;
    border-radius: 8px;
    background: #1f2330;
    color: #fff;
  }
  header {
    gap: 6px;
  }
  [role='tabpanel'] {
    contain: size;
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

function outputOf(output: Answers['submit']['outputs'][number]): Output {
  if (output.kind !== 'pixels') return output
  const { width, height, rgba, description } = output
  if (rgba.length !== 4 * width * height) return { kind: 'text', text: description }
  return {
    kind: 'picture',
    picture: bitmap({ width, height, rgba }),
    size: [width, height],
    background: white,
    description,
  }
}

/** `<sheen-game-pane>`: a student's program running in its sandbox, with the debugger's controls and the REPL. */
export class GamePane extends LitElement {
  static override properties = { source: { attribute: false }, inputs: { attribute: false }, tab: { state: true } }
  static override styles = [controls, debuggerStyles, styles]
  declare source: Source
  /** The inputs to begin with, from a link. */
  declare inputs: Recording | undefined
  declare tab: (typeof tabs)[number]
  #game: RemoteGame | undefined
  #redraw: number | undefined

  readonly #engine: NonNullable<ReplPane['engine']> = {
    submit: async (text) => {
      try {
        const { outputs, recording } = await this.#game!.askRepl('submit', text)
        if (recording) this.#game?.showRecording(recording)
        return outputs.map(outputOf)
      } catch (thrown) {
        return [{ kind: 'error', text: reasonOf(thrown) }]
      }
    },
    complete: (text) => this.#game!.askRepl('complete', text).catch(() => ({ stem: '', names: [] })),
    isUnfinished: (text) => this.#game!.askRepl('isUnfinished', text).catch(() => false),
  }

  constructor() {
    super()
    this.tab = 'REPL'
  }

  /** The seed and inputs so far. */
  get recording(): Recording | undefined {
    return this.#game?.player && record(this.#game.player.run)
  }

  /** Runs a line in the REPL, as if it had been typed. */
  async tryLine(line: string): Promise<void> {
    this.tab = 'REPL'
    await this.updateComplete
    const repl = this.renderRoot.querySelector<ReplPane>('sheen-repl')!
    repl.scrollIntoView({ block: 'nearest' })
    await repl.submit(line)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    this.#game?.close()
  }

  override updated(changed: PropertyValues<this>): void {
    const find = <E extends Element>(selector: string): E => this.renderRoot.querySelector<E>(selector)!
    this.#game ??= new RemoteGame(find('.room'), find('.screen > canvas'), () => this.#redrawSoon(), this.inputs)
    this.#game.wantsWorld = this.tab === 'World'
    if (changed.has('source')) void this.#game.load(this.source)
    else if (changed.has('tab')) void this.#game.refresh()
  }

  /** The controls follow a running game only ten times a second. */
  #redrawSoon(): void {
    if (this.#redraw !== undefined) return
    this.#redraw = window.setTimeout(() => {
      this.#redraw = undefined
      this.requestUpdate()
    }, 100)
  }

  override render(): TemplateResult {
    const { player, problem, world, description, log = [] } = this.#game ?? {}
    return html`
      <div class="screen">
        <canvas role="img" aria-label=${description || 'What your program draws'}></canvas>
        <div class="room"></div>
        <p class="notice" role="alert" tabindex="0" ?hidden=${!problem}>${problem}</p>
      </div>
      <header @click=${this.#redrawSoon}>
        <div class="title">
          <button title="Begin again with the same seed" @click=${() => this.#game?.restart(true)}>
            ${icon('restart')} Restart
          </button>
          <button title="Begin again with a new seed, and nothing stored" @click=${() => this.#game?.restart(false)}>
            New game
          </button>
          <span class="muted" data-step
            >${player ? `step ${player.run.position} of ${player.run.length}` : problem ? '' : 'Starting…'}</span
          >
        </div>
        ${player ? transport(player) : nothing}
        ${log.length > 0 ? html`<div class="log code" role="group" aria-label="console.log" tabindex="0"><pre>${log.join('\n')}</pre></div>` : nothing}
      </header>
      <div role="tablist" aria-label="Debugger panes">
        ${tabs.map((tab) => html`<button role="tab" aria-selected=${tab === this.tab} @click=${() => (this.tab = tab)}>${tab}</button>`)}
      </div>
      <div role="tabpanel" aria-label=${this.tab} tabindex="0">
        <sheen-repl ?hidden=${this.tab !== 'REPL'} .engine=${this.#engine}></sheen-repl>
        ${this.tab === 'World' ? html`<pre class="code">${world}</pre>` : nothing}
        ${this.tab === 'Inputs' && player ? inputsPane(player) : nothing}
      </div>
    `
  }
}

customElements.define('sheen-game-pane', GamePane)
