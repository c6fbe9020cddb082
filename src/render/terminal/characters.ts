import { eastAsianWidth } from 'get-east-asian-width'

/** A text that cannot command a terminal: every control character but the newline and the tab is made visible. */
export const harmless = (text: string): string =>
  text
    .replaceAll('\r\n', '\n')
    .replace(
      /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )

/** What each column of one line of text holds. A wide character takes two columns, of which the second is empty. */
export function columnsOf(line: string): readonly string[] {
  const columns: string[] = []
  // Terminals disagree on the width of joined emoji and of those with a style selector, so both are taken apart.
  const plain = line.replace(/\p{Cc}/gu, ' ').replace(/[\p{Cf}\p{Variation_Selector}\p{Emoji_Modifier}]/gu, '')
  for (const [character] of plain.matchAll(/\P{M}\p{M}{0,3}/gu)) {
    columns.push(character)
    if (eastAsianWidth(character.codePointAt(0)!) === 2) columns.push('')
  }
  return columns
}
