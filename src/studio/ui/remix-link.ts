import { css, html, type CSSResult, type TemplateResult } from 'lit'

/** A link that opens a copy of one of the site's programs in the playground. */
export const remixLink = (id: string): TemplateResult =>
  html`<a class="button remix" href="#/playground?remix=${id}" title="Open a copy in the playground">Remix</a>`

/** A program's code, with that link over its top edge. It needs `remixableStyles`. */
export const remixable = (id: string, code: TemplateResult): TemplateResult =>
  html`<div class="remixable">${remixLink(id)}${code}</div>`

export const remixableStyles: CSSResult = css`
  .remixable {
    position: relative;
  }
  .remixable pre {
    padding-top: 26px;
  }
  .remixable .remix {
    position: absolute;
    top: 0;
    right: 14px;
    translate: 0 -40%;
  }
`
