// A verdict as text for a terminal.

import type { Result, Verdict } from '../verdict.js'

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

function mismatchLines({ expected, actual }: NonNullable<Result['mismatch']>): readonly string[] {
  if (actual.threw) return [`For ${expected.input}: ${actual.text}`]
  const before = expected.before ? [['Before', expected.before] as const] : []
  const key = expected.svg ? ['(# black, W white, + grey, R red, G green, B blue, Y yellow, . nothing)'] : []
  return [
    `For ${expected.input}`,
    ...sideBySide([...before, ['Expected', expected.text], ['Yours', actual.text]]),
    ...key,
  ]
}

/** Each check with its result, and the details of the first that fails. */
export function verdictLines({ problem, results }: Verdict): readonly string[] {
  if (problem) return [problem]
  const first = results.find(({ mismatch }) => mismatch)
  return results.flatMap((result) => [
    `${result.mismatch ? '✗' : '✓'} ${result.title}`,
    ...(result === first && result.mismatch ? mismatchLines(result.mismatch).map((line) => `    ${line}`) : []),
  ])
}
