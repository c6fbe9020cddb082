import { html, nothing, type TemplateResult } from 'lit'
import { countText } from '../../core/errors/list-text.js'
import { noteOf, svgAddress, type Mismatch, type Result, type Verdict } from '../../course/checking/verdict.js'

const figure = (caption: string, { text, svg }: Mismatch['actual']): TemplateResult =>
  html`<figure>
    <figcaption>${caption}</figcaption>
    ${svg ? html`<img alt="${caption} picture" src=${svgAddress(svg)} />` : html`<pre>${text}</pre>`}
  </figure>`

function mismatchView(mismatch: Mismatch): TemplateResult {
  const { input, before, error, expected, actual } = mismatch
  const note = noteOf(mismatch, true)
  return html`<div class="mismatch">
    <p>For <code>${input}</code>${error ? html`: <strong>${error}</strong>` : ''}</p>
    <div class="figures">
      ${before ? figure('Before', { text: before }) : nothing}
      ${error ? nothing : [figure('Expected', expected), figure('Yours', actual)]}
    </div>
    ${note ? html`<p class="note">${note}</p>` : nothing}
  </div>`
}

/** Each check with its result, and the details of the first that fails. */
export function verdictView({ problem, results }: Verdict): TemplateResult {
  if (problem) return html`<p class="failed">${problem.slice(0, 600)}</p>`
  const first = results.find(({ mismatch }) => mismatch)
  const item = (result: Result): TemplateResult =>
    html`<li>
      ${result.hasPassed ? html`<b class="passed" role="img" aria-label="Passes">✓</b>` : html`<b class="failed" role="img" aria-label="Fails">✗</b>`}
      ${result.title} ${result === first && result.mismatch ? mismatchView(result.mismatch) : nothing}
    </li>`
  return html`<ul>
    ${results.map(item)}
  </ul>`
}

export const typeErrorsView = (errors: readonly string[]): TemplateResult | undefined =>
  errors.length === 0
    ? undefined
    : html`<div class="type-errors">
        <b>${countText(errors.length, 'type error')}</b>
        ${errors.map((error) => html`<p>${error}</p>`)}
      </div>`
