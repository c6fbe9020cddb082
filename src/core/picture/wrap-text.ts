import type { TextStyle } from './picture.js'
import { linesOf } from './text-layout.js'
import { textWidth } from './text-metrics.js'

/** A line may break at spaces, after a hyphen or a dash inside a word, and between Chinese or Japanese characters. */
const breaks =
  /(?<=[^ ])(?= )|(?<=[\p{L}\p{M}][-–—])(?=\p{L})|(?<=[\u3001\u3002\u3041-\u30ff\u3400-\u9fff\uff01\uff0c\uff1f])(?=[\u3041-\u3096\u30a1-\u30fa\u3400-\u9fff])/u

/** What a reader sees as one character: a flag, or a letter or an emoji with all that is joined to it. */
const characters = /\p{RI}{2}|.(?:\u200d.|[\p{M}\p{Cf}\p{Emoji_Modifier}])*/gsu

/**
 * A text with newlines put in, so that no line is wider than `width` when it is set in a style. Lines break between
 * words, and inside a word only if it is too wide by itself. It breaks in the same places on every host.
 * @example wrapText(150, 'Mind the gap between platforms', { size: 14 }) // => 'Mind the gap\nbetween\nplatforms'
 */
export function wrapText(width: number, content: string, style: TextStyle = {}): string {
  // Adding up the widths of words rounds differently from measuring a whole line.
  const room = width * (1 + 1e-12)
  const lines: string[] = []
  for (const paragraph of linesOf(content)) {
    let line = ''
    let used = 0
    const fits = (part: string): boolean => !(used + textWidth(part, style) > room)
    const add = (part: string): void => {
      line += part
      used += textWidth(part, style)
    }
    const breakLine = (): void => {
      if (line.trim() !== '') lines.push(line)
      line = ''
      used = 0
    }
    for (const spacedWord of paragraph.split(breaks)) {
      if (fits(spacedWord)) {
        add(spacedWord)
        continue
      }
      const word = spacedWord.replace(/^ +/, '')
      if (word !== '') breakLine()
      for (const part of fits(word) ? [word] : (word.match(characters) ?? [])) {
        if (!fits(part)) breakLine()
        add(part)
      }
    }
    lines.push(line)
  }
  return lines.join('\n')
}
