// A verdict as plain text.

import { countText } from '../../core/errors/list-text.js'
import type { Mismatch, Verdict } from '../checking/verdict.js'
import { isLetters, side } from '../checks/footprint.js'

const legend = 'The letters are colours: # black, W white, + grey, R red, G green, B blue, Y yellow, C cyan, M magenta.'

const maxWidth = 100
const maxLines = 60

type Column = readonly [heading: string, text: string]

/** Texts in columns, each under its heading. Those too wide for that go one under another. */
function sideBySide(columns: readonly Column[]): readonly string[] {
  const blocks = columns.map(([heading, text]) => [`${heading}:`, ...text.split('\n').slice(0, maxLines)])
  const widths = blocks.map((lines) => Math.max(...lines.map((line) => line.length)) + 3)
  if (widths.reduce((a, b) => a + b) > maxWidth) return blocks.flat()
  const height = Math.max(...blocks.map((lines) => lines.length))
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((lines, at) => (lines[row] ?? '').padEnd(widths[at]!))
      .join('')
      .trimEnd(),
  )
}

/** Two pictures' letters, without the rows at the top and the bottom that are empty in both. */
function cropped(texts: readonly string[]): readonly string[] {
  if (!texts.every(isLetters)) return texts
  const all = texts.map((text) => text.split('\n'))
  const isUsed = (_: string, y: number): boolean => y < side && all.some((rows) => /[^.]/.test(rows[y]!))
  const [top, bottom] = [all[0]!.findIndex(isUsed), all[0]!.findLastIndex(isUsed)]
  return all.map((rows) =>
    [...rows.slice(Math.max(0, top - 1), Math.min(side, bottom + 2)), ...rows.slice(side)].join('\n'),
  )
}

/** What was tried, and what each program showed. */
export function mismatchLines({ input, before, note, error, expected, actual }: Mismatch): readonly string[] {
  const [wanted = '', given = ''] = cropped([expected.text, actual.text])
  const columns: Column[] = before ? [['Before', before]] : []
  if (!error) columns.push(['Expected', wanted], ['Yours', given])
  return [
    ...`For ${input}${error ? `: ${error}` : ''}`.split('\n'),
    ...(columns.length > 0 ? sideBySide(columns) : []),
    ...(!error && isLetters(expected.text) ? [legend] : []),
    ...(note ? note.split('\n') : []),
  ]
}

export const typeErrorLines = ({ typeErrors }: Verdict): readonly string[] =>
  typeErrors.length === 0
    ? []
    : [`${countText(typeErrors.length, 'type error')}:`, ...typeErrors.map((error) => `    ${error}`)]

/** Each check with its result, and the details of the first that fails. */
export function verdictLines({ problem, results }: Verdict): readonly string[] {
  if (problem) return [problem]
  const first = results.find(({ mismatch }) => mismatch)
  return results.flatMap((result) => [
    `${result.hasPassed ? '✓' : '✗'} ${result.title}`,
    ...(result === first && result.mismatch ? mismatchLines(result.mismatch).map((line) => `    ${line}`) : []),
  ])
}
