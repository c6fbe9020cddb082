import { html, nothing, type TemplateResult } from 'lit'
import type { Observation, Result, Verdict } from '../../course/verdict.js'

/** An SVG in an `img` can neither run a script nor fetch anything, whoever wrote it. */
function figure(caption: string, { text, svg }: Pick<Observation, 'text' | 'svg'>): TemplateResult {
  const address = svg && `data:image/svg+xml,${encodeURIComponent(svg.replace(/\p{Surrogate}/gu, ''))}`
  return html`<figure>
    <figcaption>${caption}</figcaption>
    ${address ? html`<img alt="${caption} picture" src=${address} />` : html`<pre>${text.slice(0, 4000)}</pre>`}
  </figure>`
}

function mismatchView({ expected, actual }: NonNullable<Result['mismatch']>): TemplateResult {
  const outcome = actual.threw ? nothing : [figure('Expected', expected), figure('Yours', actual)]
  return html`<div class="mismatch">
    <p>
      For <code>${expected.input}</code>${actual.threw ? html`: <strong>${actual.text.slice(0, 600)}</strong>` : ''}
    </p>
    <div class="figures">
      ${expected.before && !actual.threw ? figure('Before', { text: expected.before }) : nothing}${outcome}
    </div>
  </div>`
}

/** Each check with its result, and the details of the first that fails. */
export function verdictView({ problem, results }: Verdict): TemplateResult {
  if (problem) return html`<p class="failed">${problem.slice(0, 600)}</p>`
  const first = results.find(({ mismatch }) => mismatch)
  const item = (result: Result): TemplateResult =>
    html`<li>
      ${result.mismatch ? html`<b class="failed" role="img" aria-label="Fails">✗</b>` : html`<b class="passed" role="img" aria-label="Passes">✓</b>`}
      ${result.title} ${result === first && result.mismatch ? mismatchView(result.mismatch) : nothing}
    </li>`
  return html`<ul>
    ${results.map(item)}
  </ul>`
}
