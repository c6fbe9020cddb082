import { isTodo, Todo } from '../core/errors/todo.js'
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
export function todo(name: string): never {
  // While a module is still loading, no game is there to catch this, so the page has to.
  if (typeof document !== 'undefined') {
    addEventListener('error', showUncaught)
    addEventListener('unhandledrejection', showUncaught)
  }
  throw new Todo(name)
}

/**
 * A function of any type that is a `todo` once it is called.
 * @example const render: (world: number) => Picture = stub('render')
 */
export function stub(name: string): (...args: readonly unknown[]) => never {
  return () => todo(name)
}
