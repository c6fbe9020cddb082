import type { Todo } from '../core/errors/todo.js'

/** The slot is global because a page may hold two copies of the library. */
const slot = Symbol.for('sheen.reachedTodo')

export const noteReached = (todo: Todo): void => void Reflect.set(globalThis, slot, todo)

/** The latest `todo` or `stub` that was reached. */
export const lastReached = (): Todo | undefined => Reflect.get(globalThis, slot)
