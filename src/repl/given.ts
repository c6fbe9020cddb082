import { isTodo } from '../core/errors/todo.js'
import { summaryOf } from '../timeline/inspect/summary.js'

const maxShown = 8

/** A sentence to follow the message of a stub that was reached with arguments, with a space before it. */
export function argumentsGiven(thrown: unknown): string {
  const args = (isTodo(thrown) && thrown.args) || []
  const shown = args.slice(0, maxShown).map((value) => summaryOf(value, 100))
  if (args.length > maxShown) shown.push('…')
  return args.length > 0 ? ` It was given args = [${shown.join(', ')}].` : ''
}
