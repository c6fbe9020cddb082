import * as E from 'fp-ts/lib/Either.js'
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit'
import { seek } from '../../../timeline/run.js'
import { playBack, show } from '../../../timeline/time-travel.js'
import { controls } from '../../ui/theme.js'
import { openPacked } from '../../player/open-recording.js'
import type { PagePlayer } from '../../player/page-player.js'
import { firstPress } from '../../player/saved-game.js'
import { bestScores, keepScores, type Score } from '../../player/scores.js'

const styles = css`
  .scores {
    margin: 0;
    padding: 0;
    list-style: none;
    counter-reset: place;
  }
  .scores li {
    display: grid;
    grid-template-columns: 1.6em 1fr auto auto;
    align-items: center;
    gap: 10px;
    padding: 3px 6px;
    border-radius: 8px;
    font-variant-numeric: tabular-nums;
  }
  .scores li::before {
    content: counter(place);
    counter-increment: place;
    color: var(--muted);
  }
  .scores b {
    overflow-wrap: anywhere;
  }
  .scores .latest {
    background: var(--mark);
  }
  .scores .latest .muted {
    color: inherit;
  }
  .scores button {
    min-height: 28px;
  }
`

/** `<sheen-scores>`: keeps a player's best scores, and lists them, each with a button to watch its recording. */
export class ScoreTable extends LitElement {
  static override properties = { player: { attribute: false }, scores: { state: true }, latest: { state: true } }
  static override styles = [controls, styles]
  declare player: PagePlayer
  declare scores: readonly Score[]
  /** The id of the score that was just set. */
  declare latest: string | undefined
  showScore: (score: number | bigint) => string = String
  notify: (sentence: string) => void = console.warn
  #stopKeeping: (() => void) | undefined
  readonly #onOtherTab = ({ key }: StorageEvent): void => {
    if (key?.includes('/scores/')) void this.#load()
  }

  override connectedCallback(): void {
    super.connectedCallback()
    addEventListener('storage', this.#onOtherTab)
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback()
    removeEventListener('storage', this.#onOtherTab)
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('player')) return
    this.scores = []
    this.#stopKeeping?.()
    this.#stopKeeping = keepScores(
      this.player,
      E.match(this.notify, (id) => void this.#load(id)),
    )
    void this.#load()
  }

  async #load(latest = this.latest): Promise<void> {
    const { player } = this
    const scores = await bestScores(player.present.game, this.notify)
    if (player !== this.player) return
    this.scores = scores
    this.latest = latest
  }

  #watch({ recording }: Score): void {
    const { player } = this
    const run = openPacked('The score', recording, { game: player.present.game })
    if (E.isLeft(run)) return this.notify(run.left)
    // Nobody wants to watch the wait before the first press.
    player.travel(show(seek(firstPress(run.right) ?? 0, run.right)))
    player.travel(playBack)
    player.canvas.element.scrollIntoView({ block: 'nearest' })
  }

  override render(): TemplateResult {
    if (this.scores.length === 0) return html`<div class="muted">None yet. Finish a game without help to set one.</div>`
    return html`<ol class="scores">
      ${this.scores.map((score) => this.#row(score))}
    </ol>`
  }

  #row(score: Score): TemplateResult {
    const shown = this.showScore(score.outcome.score)
    const date = new Date(score.date).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })
    return html`<li class=${score.id === this.latest ? 'latest' : nothing}>
      <b>${shown}</b>
      <span class="muted">${date}</span>
      <button aria-label="Watch ${shown}" @click=${() => this.#watch(score)}>Watch</button>
    </li>`
  }
}

customElements.define('sheen-scores', ScoreTable)
