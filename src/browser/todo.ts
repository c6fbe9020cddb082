import { isTodo, Todo } from '../core/errors/todo.js'
import { noteReached } from '../runtime/reached-todo.js'
import { showPanel } from './page/panel.js'

function showUncaught(event: ErrorEvent | PromiseRejectionEvent): void {
  const thrown: unknown = 'error' in event ? event.error : event.reason
  if (isTodo(thrown)) showPanel(thrown.message)
}

/**
 * Stands in for code that is not written yet. It fits any type, so the program compiles; when it is reached, it
 * throws, and the page shows its name as the next thing to write.
 * @example const countMines = (cell: Cell): number => todo('countMines')
 */
export function todo(name: string): never
// In development, each call is rewritten to pass the arguments of the function that it is in.
export function todo(name: string, args?: unknown): never {
  return reach(new Todo(name, typeof args === 'function' ? args() : undefined))
}

function reach(reached: Todo): never {
  noteReached(reached)
  // While a module is still loading, no game is there to catch this, so the page has to.
  if (typeof document !== 'undefined') {
    addEventListener('error', showUncaught)
    addEventListener('unhandledrejection', showUncaught)
  }
  throw reached
}

/**
 * A function of any type that is a `todo` once it is called.
 * @example const render: (world: number) => Picture = stub('render')
 */
export function stub(name: string): (...args: readonly unknown[]) => never {
  return (...args) => reach(new Todo(name, args))
}
