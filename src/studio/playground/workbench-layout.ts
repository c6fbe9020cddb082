// The sizes of a workbench's panes, and the dividers that change them.

import * as t from 'io-ts'
import { html, type LitElement, type TemplateResult } from 'lit'
import { pageStore } from '../../browser/store/page-store.js'
import { Slot } from '../../browser/store/slot.js'
import type { Store } from '../../browser/store/store.js'
import { wholeNumber } from '../../core/decode/decode.js'

/** The code takes whatever these leave. `lower` is a lesson's checks, or a project's debugger. */
export type Pane = 'side' | 'game' | 'lower'

const maxSize = 10_000
const paneCodec = t.partial({ size: wholeNumber(0, maxSize), isFolded: t.boolean })
const layoutCodec = t.partial({ side: paneCodec, game: paneCodec, lower: paneCodec })

/** What the student has changed. The rest is left to the style sheet, which fits it to the screen. */
export type Layout = t.TypeOf<typeof layoutCodec>

/** Lessons share one layout, and projects another. */
export const layoutSlot = (kind: 'lesson' | 'project', store: Store = pageStore()): Slot<Layout> =>
  new Slot(store, ['layout', kind], { subject: 'The layout', codec: layoutCodec, includes: () => true })

/** `grows` is the direction in which a pane's divider moves to make it larger. */
const shapes = {
  side: { axis: 'x', grows: 1, min: 160 },
  game: { axis: 'x', grows: -1, min: 300 },
  lower: { axis: 'y', grows: -1, min: 110 },
} as const

const arrows = { x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowUp', 'ArrowDown'] }
const keyStep = 24
const minCode = { x: 260, y: 180 }

/** Which of a workbench's panes are folded, and how large the others are. Each change is stored. */
export class Panes {
  readonly #host: LitElement
  readonly #slot: Slot<Layout>
  #layout: Layout

  /** `slot` has been opened. Until something is stored, the layout is `first`. */
  constructor(host: LitElement, slot: Slot<Layout>, first: Layout) {
    this.#host = host
    this.#slot = slot
    this.#layout = { ...first, ...slot.kept?.value }
  }

  isFolded(pane: Pane): boolean {
    return this.#layout[pane]?.isFolded ?? false
  }

  fold(pane: Pane, isFolded: boolean): void {
    if (isFolded === this.isFolded(pane)) return
    this.#set(pane, { ...this.#layout[pane], isFolded })
    this.#save()
  }

  /** The sizes that have been chosen, as CSS variables. */
  get variables(): Record<string, string | undefined> {
    const pixels = (pane: Pane): string | undefined => this.#layout[pane]?.size?.toString().concat('px')
    return { '--chosen-side': pixels('side'), '--chosen-game': pixels('game'), '--chosen-lower': pixels('lower') }
  }

  /** The line beside a pane. It is dragged or moved by the arrow keys; Enter folds the pane, and a double click resets it. */
  divider(pane: Pane, name: string): TemplateResult {
    return html`<div
      class="divider ${pane}-divider"
      role="separator"
      tabindex="0"
      aria-label="Size of ${name}"
      aria-orientation=${shapes[pane].axis === 'x' ? 'vertical' : 'horizontal'}
      aria-valuenow="0"
      title="Drag to resize, or use the arrow keys. Enter folds; a double click resets."
      @focus=${() => this.describe()}
      @pointerdown=${(event: PointerEvent & { target: HTMLElement }) => this.#drag(pane, event)}
      @keydown=${(event: KeyboardEvent) => this.#press(pane, event)}
      @dblclick=${() => this.#reset(pane)}
    ></div>`
  }

  /** Tells screen readers what share of the workbench the focused divider's pane has. */
  describe(): void {
    for (const pane of ['side', 'game', 'lower'] as const) {
      const divider = this.#host.renderRoot.querySelector(`.${pane}-divider:focus`)
      if (divider)
        divider.ariaValueNow = String(Math.round((100 * this.#measure(pane)) / this.#measure(pane, '.panes')))
    }
  }

  #drag(pane: Pane, down: PointerEvent & { target: HTMLElement }): void {
    const { axis, grows } = shapes[pane]
    const { target: divider } = down
    const size = this.#measure(pane)
    divider.setPointerCapture(down.pointerId)
    divider.onpointermove = (move) => this.#resize(pane, size + (move[axis] - down[axis]) * grows)
    divider.onlostpointercapture = () => {
      divider.onpointermove = null
      this.#save()
    }
  }

  #press(pane: Pane, event: KeyboardEvent): void {
    const { axis, grows, min } = shapes[pane]
    const arrow = arrows[axis].indexOf(event.key)
    if (event.key === 'Enter') this.fold(pane, !this.isFolded(pane))
    if (arrow < 0) return
    event.preventDefault()
    const change = (arrow === 0 ? -keyStep : keyStep) * grows
    if (this.isFolded(pane)) return this.fold(pane, change < 0)
    const size = this.#measure(pane)
    this.#resize(pane, size <= min && change < 0 ? 0 : size + change)
    this.#save()
  }

  /** A pane that is made much too small folds, and keeps its size for later. */
  #resize(pane: Pane, wanted: number): void {
    const { axis, min } = shapes[pane]
    const room = axis === 'x' ? this.#measure(pane) + this.#measure(pane, '.code') : this.#measure(pane, '.panes')
    const size = Math.round(Math.max(min, Math.min(wanted, room - minCode[axis], maxSize)))
    this.#set(pane, wanted < min / 2 ? { ...this.#layout[pane], isFolded: true } : { size, isFolded: false })
  }

  #reset(pane: Pane): void {
    this.#set(pane, { isFolded: false })
    this.#save()
  }

  #measure(pane: Pane, selector = `.${pane}`): number {
    const box = this.#host.renderRoot.querySelector(selector)?.getBoundingClientRect()
    return box?.[shapes[pane].axis === 'x' ? 'width' : 'height'] ?? 0
  }

  #set(pane: Pane, state: Layout[Pane]): void {
    this.#layout = { ...this.#layout, [pane]: state }
    this.#host.requestUpdate()
  }

  #save(): void {
    void this.#slot.write(this.#layout)
  }
}
