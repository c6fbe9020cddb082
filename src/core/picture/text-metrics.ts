import type { TextStyle } from './picture.js'
import { fontSize, linesOf, textScale } from './text-layout.js'
import { bold, boldItalic, italic, regular, unitsPerEm, usualWidth, type Widths } from './text-metrics-table.js'

const faces: (ReadonlyMap<string, number> | undefined)[] = []

function widthsFor(style: TextStyle): ReadonlyMap<string, number> {
  const index = (style.bold ? 1 : 0) + (style.italic ? 2 : 0)
  return (faces[index] ??= merge([[regular], [regular, bold], [regular, italic], [regular, bold, boldItalic]][index]!))
}

function merge(tables: readonly Widths[]): ReadonlyMap<string, number> {
  const widths = new Map<string, number>()
  for (const [width, characters] of tables.flatMap((table) => Object.entries(table))) {
    for (const character of characters) widths.set(character, Number(width))
  }
  return widths
}

/** A guess for a character that the bundled fonts lack. */
const guessWidth = (character: string): number =>
  /[\u2e80-\ud7a3\uff01-\uff60\p{Emoji_Presentation}]/u.test(character) ? unitsPerEm : usualWidth

/**
 * How wide a text is drawn: its widest line, in units. The answer comes from bundled metrics, so it is the same on
 * every host. It is exact for the default font, close for `monospace`, and only a guide for other fonts.
 * @example Math.round(textWidth('Score', { size: 20 })) // => 75
 */
export function textWidth(content: string, style: TextStyle = {}): number {
  const widths = widthsFor(style)
  let widest = 0
  for (const line of linesOf(content)) {
    let width = 0
    // Accents and joiners take no room of their own.
    for (const character of line.normalize().replace(/[\p{M}\p{Cf}]/gu, '')) {
      width += style.font === 'monospace' ? 0.6 * unitsPerEm : (widths.get(character) ?? guessWidth(character))
    }
    widest = Math.max(widest, width)
  }
  return Math.abs((widest / unitsPerEm) * fontSize * textScale(style))
}
