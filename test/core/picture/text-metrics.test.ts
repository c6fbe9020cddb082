import { label, textWidth, toSvg, white } from 'sheen'
import { expect, test } from 'vitest'

test.each(['🚀', '👨‍👩‍👧‍👦', '👍🏽', '🇫🇷', '1️⃣', '❤️', '🏳️‍🌈', '👩🏽‍🚀', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'])('%s is as wide as one emoji', (emoji) => {
  for (const style of [{ size: 20 }, { size: 20, font: 'monospace' }]) {
    expect(Math.round(textWidth(emoji, style))).toBe(36)
    expect(textWidth(`a${emoji}${emoji}1`, style)).toBeCloseTo(textWidth('a1', style) + 2 * textWidth(emoji, style))
  }
})

// The widths that Chromium draws in DejaVu Sans.
test.each([
  ['שלום עולם', 462],
  ['שָׁלוֹם', 221],
  ['המשחק נגמר, נסה שוב', 983],
  ['مرحبا بالعالم', 523],
  ['انتهت اللعبة حاول مرة أخرى', 1162],
  ['النتيجة ١٢٣', 456],
  ['بازی تمام شد', 555],
])('%s is within a tenth of its drawn width', (words, drawn) => {
  expect(Math.abs(textWidth(words, { size: 70 }) / drawn - 1)).toBeLessThan(0.1)
})

test('only a line with right-to-left letters is marked to take its direction from them', () => {
  const svg = toSvg(label(10, 'שלום!\nHello!'), { size: [99, 99], background: white })
  expect(svg).toContain('>\u2068שלום!\u2069<')
  expect(svg).toContain('>Hello!<')
})
