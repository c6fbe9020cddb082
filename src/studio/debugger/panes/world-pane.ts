import { html, nothing, type TemplateResult } from 'lit'
import type { Opened, TreeLine, WorldView } from '../../../timeline/inspect/world-view.js'
import type { PagePlayer } from '../../player/page-player.js'
import { Inquiry, type PaneHost } from '../inquiry.js'
import type { Inspector } from '../inspector.js'
import { answered, differences } from './answers.js'

/** How many children an opened value shows at first. */
const pageLength = 50

/** The world as a tree, with what the last step changed marked. */
export class WorldPane {
  #opened: Opened = new Map([['', pageLength]])
  readonly #host: PaneHost
  readonly #inquiry: Inquiry<WorldView>

  constructor(host: PaneHost) {
    this.#host = host
    this.#inquiry = new Inquiry(host)
  }

  view({ run }: PagePlayer, inspector: Inspector): TemplateResult | undefined {
    const answer = this.#inquiry.answer([run, inspector.edition, this.#opened], () => inspector.world(this.#opened))
    return answered(
      answer,
      (world) =>
        html`<div class="stack">
          ${differences(world)}
          <ul class="tree code" aria-label="The world">
            ${world.lines.map((line) => html`<li style="--depth:${line.depth}" aria-level=${line.depth + 1}>${this.#line(line)}</li>`)}
          </ul>
        </div>`,
    )
  }

  #line({ kind, id, label, summary, isChanged }: TreeLine): TemplateResult {
    const showMore = (): void => this.#show(id, (this.#opened.get(id) ?? 0) + 4 * pageLength)
    if (kind === 'more') return html`<button class="line muted" @click=${showMore}>${summary}</button>`
    const isOpen = kind === 'open'
    const style = isChanged ? 'line changed' : 'line'
    const text = html`<span class="key">${label}</span> <span class=${isOpen ? 'muted' : nothing}>${summary}</span>`
    if (kind === 'leaf') return html`<div class=${style}><span class="twisty"></span>${text}</div>`
    return html`<button class=${style} aria-expanded=${isOpen} @click=${() => this.#show(id, isOpen ? 0 : pageLength)}>
      <span class="twisty" aria-hidden="true">${isOpen ? '▾' : '▸'}</span>${text}
    </button>`
  }

  #show(id: string, count: number): void {
    this.#opened = new Map([...this.#opened, [id, count]])
    this.#host.requestUpdate()
  }
}
