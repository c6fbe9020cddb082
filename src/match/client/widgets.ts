import { color, label, pictures, roundedRectangleSolid, textWidth, translate, wrapText } from 'sheen'
import type { Color, Picture, Point, TextStyle } from 'sheen'
import type { Palette } from './design.js'
import type { Target } from './targets.js'

/** A centred line of text that fits a width: it shrinks a little, and then loses its end. */
export function oneLine(size: number, width: number, content: string, style: TextStyle = {}): Picture {
  const widthOf = (words: string, at: number): number => textWidth(words, { ...style, size: at })
  const shrunk = Math.max(size * 0.7, Math.min(size, (size * width) / Math.max(1, widthOf(content, size))))
  if (widthOf(content, shrunk) <= width + 1) return label(shrunk, content, style)
  const kept = [...content].slice(0, 200)
  while (kept.length > 0 && widthOf(`${kept.join('')}…`, shrunk) > width) kept.pop()
  return label(shrunk, `${kept.join('')}…`, style)
}

/** Centred text, broken into lines that fit a width. */
export const paragraph = (size: number, width: number, content: string): Picture =>
  label(size, wrapText(width, content, { size }))

/** A rounded rectangle with a border. */
export const card = ([width, height]: Point, fill: Color, border: Color, thickness = 1.5): Picture =>
  pictures([
    color(border, roundedRectangleSolid(width, height, 14)),
    color(fill, roundedRectangleSolid(width - 2 * thickness, height - 2 * thickness, 14 - thickness)),
  ])

export function drawButton(
  { at, size, label: words = '', main }: Target<unknown>,
  isFocused: boolean,
  palette: Palette,
): Picture {
  const plainBorder = main ? palette.accent : palette.edge
  const focusBorder = main ? palette.ink : palette.accent
  const face = card(
    size,
    main ? palette.accent : palette.card,
    isFocused ? focusBorder : plainBorder,
    isFocused ? 3 : 1.5,
  )
  const caption = color(main ? palette.card : palette.ink, oneLine(14, size[0] - 26, words, { bold: true }))
  return translate(at[0], at[1], pictures([face, caption]))
}
