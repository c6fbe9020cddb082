// What a program has to say beside its picture, in the playground and in an embedded example.

import { css, html, type CSSResult, type TemplateResult } from 'lit'
import type { Status } from './sandboxed-game.js'

/** What is wrong with the program. It lies over the foot of the picture. */
export const problemView = ({ problem }: Status): TemplateResult =>
  html`<p class="notice" role="alert" tabindex="0" ?hidden=${!problem}>${problem}</p>`

/** The lines that the program gave to `console.log`, if there are any. `slot` places them in a debugger. */
export function logView({ log }: Status, slot = ''): TemplateResult | undefined {
  if (log.length === 0) return undefined
  const lines = html`<pre>${log.join('\n')}</pre>`
  return html`<div slot=${slot} class="log" role="group" aria-label="console.log" tabindex="0">${lines}</div>`
}

export const outputStyles: CSSResult = css`
  .notice {
    position: absolute;
    inset: auto 10px 10px;
    max-height: 70%;
    margin: 0;
    overflow: auto;
    padding: 8px 12px;
    border-left: 4px solid #f5a524;
    border-radius: 8px;
    background: #1f2330;
    color: #fff;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  /* A reversed column stays scrolled to its last line. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    overflow: auto;
  }
  .log pre {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`
