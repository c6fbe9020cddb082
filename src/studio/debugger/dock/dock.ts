import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import { cache } from 'lit/directives/cache.js'
import { createRef, ref } from 'lit/directives/ref.js'
import { isPlayedTogether } from '../../../timeline/recording-hooks.js'
import { returnToPresent } from '../../../timeline/time-travel.js'
import '../debugger.js'
import type { SheenDebugger, Tab } from '../debugger.js'
import type { DebuggerHost } from '../host.js'
import { isDebuggerKey } from '../key.js'
import type { Report } from '../sharing.js'
import { usualFutureSeconds } from '../transport.js'
import { icon } from '../../ui/icons.js'
import type { PagePlayer } from '../../player/page-player.js'
import { controls, theme } from '../../ui/theme.js'
import { Watching } from '../../ui/watching.js'

/** Narrows the user's page while the debugger is open. Containing its layout moves fixed elements along with it. */
const makeRoom = `
  body { contain: layout; box-sizing: border-box; margin: 0 !important; width: calc(100% - 404px); min-height: 100dvh }
  @media (max-width: 700px) { body { width: 100%; min-height: 0; height: calc(45dvh - 24px) } }`

/** A button in the corner of a user's page, and the debugger that it opens. */
export class Dock extends LitElement {
  static override properties = {
    player: { attribute: false },
    isOpen: { attribute: false },
  }
  static override styles = [
    theme,
    controls,
    css`
      :host {
        position: fixed;
        inset: auto 12px 12px auto;
        z-index: 2147483000;
      }
      button,
      sheen-debugger {
        box-shadow: 0 6px 28px #0004;
      }
      sheen-debugger {
        width: min(380px, 100vw - 24px);
        height: calc(100dvh - 24px);
      }
      /* A game that is played together may have sliders along its foot, which on a narrow screen reach the corner. */
      @media (max-width: 900px) {
        button.together {
          position: absolute;
          inset: auto 0 64px auto;
        }
      }
      @media (max-width: 700px) {
        sheen-debugger {
          width: calc(100vw - 24px);
          height: 55dvh;
        }
      }
    `,
  ]
  declare player: PagePlayer | undefined
  declare isOpen: boolean
  host: DebuggerHost<unknown> = {}
  /** The pane that the debugger shows. */
  tab: Tab = 'World'
  futureSeconds = usualFutureSeconds
  readonly #debugger = createRef<SheenDebugger>()
  readonly #roomMaker = Object.assign(document.createElement('style'), { textContent: makeRoom })

  constructor() {
    super()
    this.isOpen = false
    new Watching(this, () => this.player?.live, { summary: () => [this.player?.time.branch] })
    addEventListener('keydown', (event) => this.player && isDebuggerKey(event) && this.#toggle(), { capture: true })
  }

  /** Opens the debugger, with a sentence at its foot. */
  async report(report: Report): Promise<void> {
    this.isOpen = true
    await this.updateComplete
    this.#debugger.value?.report(report)
  }

  override updated(): void {
    if (this.isOpen) document.head.append(this.#roomMaker)
    else this.#roomMaker.remove()
  }

  #toggle(): void {
    this.isOpen = !this.isOpen
    if (!this.isOpen && this.player?.time.kind !== 'playing') this.player?.travel(returnToPresent)
  }

  override render(): TemplateResult {
    return html`${cache(this.isOpen ? this.#openDebugger() : this.#button())}`
  }

  #openDebugger(): TemplateResult {
    return html`<sheen-debugger
      ${ref(this.#debugger)}
      .player=${this.player}
      .host=${this.host}
      .tab=${this.tab}
      @tab=${(event: Event & { target: SheenDebugger }) => (this.tab = event.target.tab)}
      .futureSeconds=${this.futureSeconds}
      @future=${(event: Event & { target: SheenDebugger }) => (this.futureSeconds = event.target.futureSeconds)}
      @close=${this.#toggle}
    ></sheen-debugger>`
  }

  #button(): TemplateResult | typeof nothing {
    if (!this.player) return nothing
    const label = this.player.time.branch ? 'Debugger: a branch, with no storage or network' : 'Debugger'
    const look = isPlayedTogether(this.player.run.game) ? 'together' : ''
    return html`<button class=${look} title="Debugger (the key above Tab)" @click=${this.#toggle}>
      ${icon('clock')} ${label}
    </button>`
  }
}

customElements.define('sheen-dock', Dock)
