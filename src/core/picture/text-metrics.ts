import type { TextStyle } from './picture.js'
import { emojiSequences, emojiWidth, guessWidth } from './text-guesses.js'
import { fontSize, linesOf, textScale } from './text-layout.js'
import { bold, boldItalic, italic, regular, unitsPerEm, type Widths } from './text-metrics-table.js'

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

/** A line's width in the units of the table. */
function lineWidth(line: string, style: TextStyle): number {
  const widths = widthsFor(style)
  const pieces = line.normalize().split(emojiSequences)
  let width = (pieces.length - 1) * emojiWidth * unitsPerEm
  for (const piece of pieces) {
    // Accents and joiners take no room of their own.
    const characters = [...piece.replace(/[\p{M}\p{Cf}]/gu, '')]
    characters.forEach((character, at) => {
      width +=
        style.font === 'monospace' && !/\p{Emoji_Presentation}/u.test(character)
          ? 0.6 * unitsPerEm
          : (widths.get(character) ?? guessWidth(character, characters[at + 1]) * unitsPerEm)
    })
  }
  return width
}

/**
 * How wide a text is drawn: its widest line, in units. The answer comes from bundled metrics, so it is the same on
 * every host. It is exact for the default font, close for `monospace`, and only a guide for other fonts, for emoji
 * and for scripts other than Latin, Greek and Cyrillic.
 * @example Math.round(textWidth('Score', { size: 20 })) // => 75
 */
export function textWidth(content: string, style: TextStyle = {}): number {
  const widest = linesOf(content).reduce((most, line) => Math.max(most, lineWidth(line, style)), 0)
  return Math.abs((widest / unitsPerEm) * fontSize * textScale(style))
}
