import { html, type TemplateResult } from 'lit'
import { unsafeHTML } from 'lit/directives/unsafe-html.js'
import { Marked, type Token } from 'marked'
import { highlight } from '../ui/highlight.js'
import { table } from '../ui/table.js'
import { remixable } from '../ui/remix-link.js'
import { anchorOf, programsIn } from './programs.js'

const marked = new Marked()

const images = import.meta.glob<string>('../../../docs/images/manual/*', {
  query: '?url',
  import: 'default',
  eager: true,
})

/** Points a link between files in `docs` at the manual's own page. A link to any other file becomes plain text. */
function relink(token: Token, chapter: string): void {
  if (token.type === 'image') token.href = images[`../../../docs/${token.href}`] ?? token.href
  if (token.type !== 'link' || /^https?:/.test(token.href)) return
  const [match, name = chapter, anchor] = /^(?:([\w-]+)\.md)?(?:#(.*))?$/.exec(token.href) ?? []
  if (match === undefined) Object.assign(token, { type: 'text' })
  else token.href = `#/manual/${name}${anchor ? `/${anchor}` : ''}`
}

/** A listing of code that the keyboard can scroll. */
export const listing = (source: string, isTypeScript = true): TemplateResult =>
  html`<pre tabindex="0"><code>${isTypeScript ? highlight(source) : source}</code></pre>`

/** Our own Markdown as HTML. It is trusted, so never pass this a user's text. */
export function markdown(text: string, chapter = ''): readonly TemplateResult[] {
  const tokens = marked.lexer(text)
  void marked.walkTokens(tokens, (token) => relink(token, chapter))
  const programs = programsIn(chapter, tokens)
  // A page that quotes a template's files has the name of that template's page in the gallery.
  const firstQuote = tokens.find((token) => token.type === 'code' && token.lang?.startsWith('ts src/'))
  return tokens.map((token) => {
    const id = token === firstQuote ? `gallery/${chapter}` : programs.get(token)?.id
    if (id && token.type === 'code') return remixable(id, listing(token.text))
    if (token.type === 'code') return listing(token.text, token.lang?.split(' ')[0] === 'ts')
    const block = marked.parser([token])
    if (token.type === 'table') return table(block)
    return html`${unsafeHTML(token.type === 'heading' ? block.replace('>', ` id="${anchorOf(token.text)}">`) : block)}`
  })
}
