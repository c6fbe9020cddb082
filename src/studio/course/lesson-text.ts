import { html, type TemplateResult } from 'lit'
import { unsafeHTML } from 'lit/directives/unsafe-html.js'
import { marked } from 'marked'
import { highlight } from '../ui/highlight.js'
import { table } from '../ui/table.js'

/** A lesson's Markdown, which is part of the site. Each line of a `repl` block is a button that tries it. */
export function lessonText(markdown: string, tryLine: (line: string) => void): readonly TemplateResult[] {
  const button = (line: string): TemplateResult =>
    html`<button title="Run this in the REPL" @click=${() => tryLine(line)}><code>${highlight(line)}</code></button>`
  return marked.lexer(markdown).map((token) => {
    if (token.type === 'table') return table(marked.parser([token]))
    if (token.type !== 'code') return html`${unsafeHTML(marked.parser([token]))}`
    return token.lang === 'repl'
      ? html`<div class="tries">${token.text.split('\n').map(button)}</div>`
      : html`<pre tabindex="0">${highlight(token.text)}</pre>`
  })
}
