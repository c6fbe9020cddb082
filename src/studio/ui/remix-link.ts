import { html, type TemplateResult } from 'lit'

/** A link that opens a copy of one of the site's programs in the playground. */
export const remixLink = (id: string): TemplateResult =>
  html`<a class="button remix" href="#/playground?remix=${id}" title="Open a copy in the playground">Remix</a>`
