import { summaryOf } from '../../../timeline/inspect/summary.js'

/** A `console.log` in a loop must not flood the page, so only the latest lines are kept. */
export const maxLogLines = 50

let lines: string[] = []

/** Makes `console.log` gather its lines for the page. */
export function catchLog(): void {
  console.log = (...values: readonly unknown[]): void => {
    lines.push(
      values
        .map((value) => (typeof value === 'string' ? value : summaryOf(value, 200)))
        .join(' ')
        .slice(0, 1000),
    )
    if (lines.length > maxLogLines) lines.shift()
  }
}

/** The lines logged since this was last called. */
export function takeLog(): string[] {
  const taken = lines
  lines = []
  return taken
}

/** Does some work of the debugger's own, in which the program's `console.log` would only confuse. */
export function unlogged<A>(work: () => A): A {
  const kept = takeLog()
  try {
    return work()
  } finally {
    lines = kept
  }
}
