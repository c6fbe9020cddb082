// A verdict as plain text.

import { countText } from '../../core/errors/list-text.js'
import type { Mismatch, Verdict } from '../checking/verdict.js'
import { isLetters } from '../checks/footprint.js'
import { cropped } from './figures.js'

const legend = 'The letters are colours: # black, W white, + grey, R red, G green, B blue, Y yellow, C cyan, M magenta.'

/** Texts in columns, each under its heading. Those too wide for that go one under another. */
function sideBySide(columns: readonly (readonly [heading: string, text: string])[]): readonly string[] {
  const blocks = columns.map(([heading, text]) => [`${heading}:`, ...text.split('\n').slice(0, 60)])
  const widths = blocks.map((lines) => Math.max(...lines.map((line) => line.length)) + 3)
  if (widths.reduce((a, b) => a + b) > 100) return blocks.flat()
  const height = Math.max(...blocks.map((lines) => lines.length))
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((lines, at) => (lines[row] ?? '').padEnd(widths[at]!))
      .join('')
      .trimEnd(),
  )
}

export function mismatchLines({ input, before, note, error, expected, actual }: Mismatch): readonly string[] {
  const [wanted = '', given = ''] = cropped([expected.text, actual.text])
  const columns = [
    ...(before ? [['Before', before] as const] : []),
    ...(error
      ? []
      : ([
          ['Expected', wanted],
          ['Yours', given],
        ] as const)),
  ]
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
