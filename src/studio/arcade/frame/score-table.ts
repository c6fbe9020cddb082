import { Task } from '@lit/task'
import * as E from 'fp-ts/lib/Either.js'
import { css, html, LitElement, nothing, type TemplateResult } from 'lit'
import type { Game } from 'sheen'
import { seek } from 'sheen/timeline'
import { replay } from '../../../runtime/clocked-runs.js'
import { pageStore } from '../../../browser/store/page-store.js'
import { keyOf } from '../../../browser/store/store.js'
import { firstDeliberate } from '../../../timeline/deliberate.js'
import { playBack, show } from '../../../timeline/time-travel.js'
import type { PagePlayer } from '../../player/page-player.js'
import { bestScores, tablePath, type Score } from '../../player/scores.js'
import { whileInPage } from '../../ui/listen.js'
import { controls } from '../../ui/theme.js'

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

/** `<sheen-scores>`: the best scores of a game, from every tab, each with a button to watch it on a player. */
class ScoreTable extends LitElement {
  static override properties = { player: { attribute: false }, game: { attribute: false } }
  static override styles = [controls, styles]
  declare player: PagePlayer
  declare game: Game<unknown>
  showScore: (score: number | bigint) => string = String
  notify: (sentence: string) => void = console.warn
  readonly #shownSince = Date.now()
  readonly #scores = new Task(this, { args: () => [this.game], task: () => bestScores(this.game, this.notify) })

  constructor() {
    super()
    whileInPage(this, () =>
      pageStore().watch((key) => key.startsWith(keyOf(tablePath(this.game))) && this.#scores.run()),
    )
  }

  #watch({ recording }: Score): void {
    const { player } = this
    const run = replay(this.game, recording)
    if (E.isLeft(run)) return this.notify(run.left)
    // Nobody wants to watch the wait before the first press.
    player.travel(show(seek(firstDeliberate(run.right) ?? 0, run.right)))
    player.travel(playBack)
    player.canvas.element.scrollIntoView({ block: 'nearest' })
  }

  override render(): TemplateResult | undefined {
    const scores = this.#scores.value
    if (!scores) return undefined
    if (scores.length === 0) return html`<div class="muted">None yet. Finish a game without help to set one.</div>`
    const latest = Math.max(this.#shownSince, ...scores.map(({ date }) => date))
    return html`<ol class="scores">
      ${scores.map((score) => this.#row(score, score.date === latest))}
    </ol>`
  }

  #row(score: Score, isLatest: boolean): TemplateResult {
    const shown = this.showScore(score.outcome.score)
    const date = new Date(score.date).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })
    return html`<li class=${isLatest ? 'latest' : nothing}>
      <b>${shown}</b>
      <span class="muted">${date}</span>
      <button aria-label="Watch ${shown}" @click=${() => this.#watch(score)}>Watch</button>
    </li>`
  }
}

customElements.define('sheen-scores', ScoreTable)
