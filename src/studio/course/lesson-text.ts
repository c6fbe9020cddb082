import { html, type TemplateResult } from 'lit'
import { unsafeHTML } from 'lit/directives/unsafe-html.js'
import { Marked, type Token } from 'marked'
import type { Lesson } from '../../course/lesson.js'
import { imageAddress } from '../../course/reports/figures.js'
import { escapeXml } from '../../render/svg/markup.js'
import { highlight } from '../ui/highlight.js'
import { table } from '../ui/table.js'

/** A teacher who writes `Array<Cell>` means just that, so HTML stays text. Comments are their own notes. */
const marked = new Marked({
  renderer: { html: ({ text }) => (text.startsWith('<!--') ? '' : text.split('\n').map(escapeXml).join('\n')) },
})

/** Gives an image its lesson's file, and makes plain text of a link that leads to no page. */
function relink(token: Token, lesson: Lesson | undefined): void {
  if (token.type === 'link' && !/^(https?:|mailto:|#\/)/i.test(token.href)) Object.assign(token, { type: 'text' })
  if (token.type === 'image' && lesson) token.href = imageAddress(lesson, token.href) ?? token.href
}

/** A course's Markdown. Each line of a `repl` block is a button that tries it. */
export function lessonText(
  markdown: string,
  lesson?: Lesson,
  tryLine?: (line: string) => void,
): readonly TemplateResult[] {
  const button = (line: string): TemplateResult =>
    html`<button title="Run this in the REPL" @click=${() => tryLine?.(line)}><code>${highlight(line)}</code></button>`
  const tokens = marked.lexer(markdown)
  void marked.walkTokens(tokens, (token) => relink(token, lesson))
  return tokens.map((token) => {
    if (token.type === 'table') return table(marked.parser([token]))
    if (token.type !== 'code') return html`${unsafeHTML(marked.parser([token]))}`
    return token.lang === 'repl' && tryLine
      ? html`<div class="tries">${token.text.split('\n').map(button)}</div>`
      : html`<pre tabindex="0">${highlight(token.text)}</pre>`
  })
}
