// Widths, in ems, of what the bundled fonts lack. Each machine draws these in a font of its own, so they are only
// typical widths.

import { unitsPerEm, usualWidth } from './text-metrics-table.js'

export const emojiWidth = 1.25

/** Several characters that are drawn as one emoji: a flag, a keycap, or a symbol with all that is joined to it. */
export const emojiSequences =
  /\p{RI}{2}|[#*\d]\ufe0f?\u20e3|\p{ExtPict}(?:\ufe0f|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict})+/gu

/** The first that matches gives a character's width. A second width is for an Arabic letter that joins the next. */
const guesses: readonly (readonly [letters: RegExp, alone: number, joined?: number])[] = [
  [/\p{Emoji_Presentation}/u, emojiWidth],
  [/[\u2e80-\ud7a3\uff01-\uff60]/, 1],
  [/[גוזינן׳״־]/, 0.3],
  [/\p{Script=Hebrew}/u, 0.6],
  [/[اأإآٱ،؛ـ]/, 0.28],
  [/[ءدذرزژڈڑوؤة؟٠-٩۰-۹]/, 0.48],
  [/[بتثپٹنںيیىئل]/, 0.78, 0.29],
  [/[سشصض]/, 1.15, 0.8],
  [/[طظ]/, 0.85],
  [/\p{Script=Arabic}/u, 0.65, 0.52],
]

/** The width of a character, given the one after it. */
export function guessWidth(character: string, next = ''): number {
  const [, alone = usualWidth / unitsPerEm, joined = alone] = guesses.find(([letters]) => letters.test(character)) ?? []
  return /[\u0622-\u064a\u0671-\u06d3]/.test(next) ? joined : alone
}
