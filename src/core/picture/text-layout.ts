import type { TextStyle } from './picture.js'

/** Every host sets text at this font size and then scales it, so that letters are spaced alike at all sizes. */
export const fontSize = 100

/** The height of capitals at `fontSize`. */
export const capitalHeight = 70

/** From one baseline to the next at `fontSize`, in the proportion of Gloss's font. */
export const linePitch = 106.68

/** How much text set at `fontSize` is scaled to reach its style's size. */
export const textScale = ({ size = 100 }: TextStyle): number => size / capitalHeight

/** The lines of a text, with tabs and other control characters as spaces. */
export const linesOf = (content: string): readonly string[] =>
  String(content)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/\p{Cc}/gu, ' '))

/** Marks a line with Hebrew or Arabic in it to run the way of its first letter, which puts its punctuation right. */
export const withDirection = (line: string): string => (/[\u0590-\u08ff]/.test(line) ? `\u2068${line}\u2069` : line)

/** How far the first baseline is below the origin, at `fontSize`. */
export function firstBaseline({ anchor }: TextStyle, lineCount: number): number {
  const rise = (lineCount - 1) * linePitch
  if (anchor === 'middle') return (capitalHeight - rise) / 2
  return anchor === 'top' ? capitalHeight : anchor === 'bottom' ? -rise : 0
}
