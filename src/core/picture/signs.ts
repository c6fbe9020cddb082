// The signs round a game: its scores, and the news at its end.

import { hex, withAlpha, type Color } from './color.js'
import { pictures, type Picture } from './picture.js'
import type { Point } from '../geometry/point.js'
import { rectangleSolid, roundedRectangleSolid } from './shapes.js'
import { textWidth } from './text-metrics.js'
import { label } from './text.js'
import { color, translate } from './wrappers.js'

/** Colours that go together: `paper` is the backdrop, a `well` is sunk into it and a `card` lies on it. */
export type Theme = { readonly [role in 'paper' | 'well' | 'card' | 'ink' | 'faint' | 'accent']: Color }

const paint = (codes: { readonly [role in keyof Theme]: string }): Theme =>
  Object.fromEntries(Object.entries(codes).map(([role, code]) => [role, hex(code)])) as Theme

const lightTheme = /* @__PURE__ */ paint({
  paper: '#f6f4ef',
  well: '#e4e0d5',
  card: '#fff',
  ink: '#1f2330',
  faint: '#626678',
  accent: '#5b5bd6',
})

const darkTheme = /* @__PURE__ */ paint({
  paper: '#12151d',
  well: '#1d2230',
  card: '#2b3145',
  ink: '#e8eaf2',
  faint: '#a0a6ba',
  accent: '#9b9bff',
})

/**
 * The light or the dark theme of Sheen's own games. Each call gives the same object, so it suits `lazy`.
 * @example color(themeFor(false).accent, circleSolid(40))
 */
export const themeFor = (dark: boolean): Theme => (dark ? darkTheme : lightTheme)

/**
 * The theme's paper under a display of this size. It reaches past the edges, so that no sliver of background shows.
 * @example backdrop(themeFor(true), [70, 50])
 */
export const backdrop = (theme: Theme, [width, height]: Point): Picture =>
  color(theme.paper, rectangleSolid(width + 20, height + 20))

/**
 * Centred text that shrinks if it would be wider than `width`.
 * @example fittedLabel(90, 30, 'Game over')
 */
export function fittedLabel(width: number, size: number, content: string, bold = false): Picture {
  const wanted = textWidth(content, { size, bold })
  return label(wanted > width ? (size * width) / wanted : size, content, { bold })
}

/**
 * A value under its name, at most `width` wide and about 46 tall.
 * @example readout(themeFor(false), 90, 'Score', '120')
 */
export const readout = (theme: Theme, width: number, name: string, value: string): Picture =>
  pictures([
    translate(0, 18, color(theme.faint, fittedLabel(width, 10, name.toUpperCase(), true))),
    translate(0, -10, color(theme.ink, fittedLabel(width, 23, value, true))),
  ])

/**
 * A card with a title and some lines under it, 360 wide.
 * @example scale(0.27, 0.27, banner(themeFor(true), 'You win', ['Press Enter to play again']))
 */
export function banner(theme: Theme, title: string, lines: readonly string[]): Picture {
  const width = 360
  const lineHeight = 28
  const height = 92 + lineHeight * lines.length
  const top = height / 2
  return pictures([
    translate(0, -5, color(withAlpha(0.18, hex('#000')), roundedRectangleSolid(width + 6, height + 6, 23))),
    color(theme.card, roundedRectangleSolid(width, height, 20)),
    translate(0, top - 42, color(theme.accent, fittedLabel(width - 40, 27, title, true))),
    ...lines.map((line, index) =>
      translate(
        0,
        top - 86 - index * lineHeight,
        color(index ? theme.faint : theme.ink, fittedLabel(width - 40, 13, line)),
      ),
    ),
  ])
}
