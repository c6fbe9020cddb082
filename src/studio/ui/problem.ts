import { html, type TemplateResult } from 'lit'

/** A page that is ready to show. */
export type Page = { readonly title: string; readonly content: TemplateResult }

/** A page that says what is wrong with an address, and offers a way on. */
export const problemPage = (
  heading: string,
  sentence: string,
  wayOn: readonly [label: string, address: string],
): TemplateResult =>
  html`<div class="column">
    <h1>${heading}</h1>
    <p class="lead" role="alert">${sentence}</p>
    <a class="button primary" href=${wayOn[1]}>${wayOn[0]}</a>
  </div>`
