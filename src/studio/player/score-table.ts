import { css, html, nothing, type CSSResult, type TemplateResult } from 'lit'
import type { Score } from './scores.js'

/** The look of `scoreTable`. */
export const scoreTableStyles: CSSResult = css`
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

/** A list of best scores, each with a button to watch its recording. */
export function scoreTable(
  scores: readonly Score[],
  latest: string | undefined,
  show: (score: number | bigint) => string,
  watch: (score: Score) => void,
): TemplateResult {
  if (scores.length === 0) return html`<p class="muted">None yet. Finish a game without help to set one.</p>`
  return html`<ol class="scores">
    ${scores.map(
      (score) =>
        html`<li class=${score.id === latest ? 'latest' : nothing}>
          <b>${show(score.outcome.score)}</b>
          <span class="muted"
            >${new Date(score.date).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}</span
          >
          <button aria-label="Watch ${show(score.outcome.score)}" @click=${() => watch(score)}>Watch</button>
        </li>`,
    )}
  </ol>`
}
