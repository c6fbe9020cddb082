// What a student is told of an error in their program.

import { reasonOf } from '../core/errors/reason.js'
import { isTodo } from '../core/errors/todo.js'
import { argumentsGiven } from '../repl/given.js'
import type { SourceLine } from './lesson.js'

/** The innermost of the student's own lines that was running when an error was made, and the name to show for its file. */
export function placeOf(thrown: unknown): (SourceLine & { readonly name: string }) | undefined {
  const stack = thrown instanceof Error ? String(thrown.stack) : ''
  const [, path, name = '', line] = /[\s(@]program\/([^\s/]+)\/([^\s/:]+):(\d+):\d/.exec(stack) ?? []
  if (path === undefined) return undefined
  return { path: decodeURIComponent(path), name: decodeURIComponent(name), line: Number(line) }
}

/** What was thrown, as a sentence that ends with the student's own line, such as `(main.ts:12)`. */
export function explain(thrown: unknown): string {
  const place = placeOf(thrown)
  const reason = reasonOf(thrown)
    .slice(0, 500)
    .replace(/\(0\s*,\s*_\w+\.(\w+)\)/, '$1')
  const isOverflow = /call stack|too much recursion|^stack overflow$/.test(reason)
  const sentence = isOverflow ? 'A function went on calling itself without end.' : reason
  const isPlaced = /does not compile/.test(reason) && !isTodo(thrown)
  return (place && !isPlaced ? `${sentence} (${place.name}:${place.line})` : sentence) + argumentsGiven(thrown)
}
