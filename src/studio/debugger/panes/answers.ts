import * as E from 'fp-ts/lib/Either.js'
import { html, nothing, type TemplateResult } from 'lit'
import type { Differences } from '../../../timeline/inspect/world-view.js'

/** An inspector's answer, or why it has none. Nothing is shown until the first has come. */
export const answered = <A>(
  answer: E.Either<string, A> | undefined,
  view: (value: A) => TemplateResult,
): TemplateResult | undefined =>
  answer &&
  (E.isRight(answer)
    ? view(answer.right)
    : html`<p class="problem">This step could not be replayed: ${answer.left}</p>`)

/** A sentence, and one line for each change: where, what it was, and what it is. */
export const differences = ({ sentence, changes }: Differences): TemplateResult =>
  html`<p class="muted">${sentence}</p>
    ${
      changes.length === 0
        ? nothing
        : html`<ul class="code changes">
            ${changes.map(({ path, before, after }) => html`<li class="line"><span class="key">${path}</span> ${before} → ${after}</li>`)}
          </ul>`
    }`
