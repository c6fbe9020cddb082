import { html, nothing, type TemplateResult } from 'lit'
import { countText } from '../../core/errors/list-text.js'
import type { Mismatch, Result, Verdict } from '../../course/checking/verdict.js'
import type { Lesson } from '../../course/lesson.js'
import { figuresOf, type Figure } from '../../course/reports/figures.js'

const figureView = ({ caption, address, text }: Figure): TemplateResult =>
  html`<figure>
    <figcaption>${caption}</figcaption>
    ${address ? html`<img alt=${caption} src=${address} />` : nothing}
    ${text === undefined ? nothing : html`<pre>${text}</pre>`}
  </figure>`

function mismatchView(mismatch: Mismatch, lesson: Lesson): TemplateResult {
  const { input, error, note } = mismatch
  return html`<div class="mismatch">
    <p>For <code>${input}</code>${error ? html`: <strong>${error}</strong>` : ''}</p>
    ${note ? html`<p class="note">${note}</p>` : nothing}
    <div class="figures">${figuresOf(mismatch, lesson).map(figureView)}</div>
  </div>`
}

/** Each check with its result, and the details of the first that fails. */
export function verdictView({ problem, results }: Verdict, lesson: Lesson): TemplateResult {
  if (problem) return html`<p class="failed">${problem.slice(0, 600)}</p>`
  const first = results.find(({ mismatch }) => mismatch)
  const item = (result: Result): TemplateResult =>
    html`<li>
      ${result.hasPassed ? html`<b class="passed" role="img" aria-label="Passes">✓</b>` : html`<b class="failed" role="img" aria-label="Fails">✗</b>`}
      ${result.title} ${result === first && result.mismatch ? mismatchView(result.mismatch, lesson) : nothing}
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
