import { html, type TemplateResult } from 'lit'

const keywords =
  'as|case|const|default|else|export|for|from|function|if|import|interface|let|of|readonly|return|switch|type|while'

const tokens = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?\*/)`,
    String.raw`(?<string>'[^'\n]*'|"[^"\n]*"|\x60[^\x60]*\x60)`,
    String.raw`(?<keyword>\b(?:${keywords})\b(?!:))`,
    String.raw`(?<number>\b\d[\d_.]*)`,
    String.raw`(?<name>\b[a-z]\w*(?=\())`,
    String.raw`\w+|[^]`,
  ].join('|'),
  'g',
)

/** TypeScript in colour, for reading. The classes are styled in `theme.ts`. */
export function highlight(source: string): readonly (TemplateResult | string)[] {
  const parts: (TemplateResult | string)[] = []
  let plain = ''
  for (const match of source.matchAll(tokens)) {
    const kind = Object.entries(match.groups ?? {}).find(([, text]) => text !== undefined)?.[0]
    if (kind) parts.push(plain, html`<span class="syntax-${kind}">${match[0]}</span>`)
    plain = kind ? '' : plain + match[0]
  }
  return [...parts, plain]
}
