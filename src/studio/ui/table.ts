import { html, type TemplateResult } from 'lit'
import { unsafeHTML } from 'lit/directives/unsafe-html.js'

const wholeWords = (code: string): string => code.replace(/\S+/g, '<span style="white-space: nowrap">$&</span>')

/** A table from our own Markdown. Code in it breaks only at spaces, and where that is too wide the table scrolls. */
export const table = (markup: string): TemplateResult =>
  html`<div class="table" style="overflow-x: auto" tabindex="0">
    ${unsafeHTML(markup.replace(/(?<=<code>).*?(?=<\/code>)/g, wholeWords))}
  </div>`
