import { isTypedArray } from '../timeline/contents.js'

/** The start of a name, and the names that start with it. */
export type Completions = { readonly stem: string; readonly names: readonly string[] }

/** Completes a name in scope, or a property after a path such as `world.board.`. No function is called to do so. */
export function complete(text: string, inScope: readonly string[], lookUp: (name: string) => unknown): Completions {
  const path = /[\w$.]*$/
    .exec(text.slice(-200))![0]
    .replace(/^\.\.\./, '')
    .split('.')
  const stem = path.pop()!
  const candidates = path.length === 0 ? inScope : propertiesAt(path, lookUp)
  const names = [...new Set(candidates)].filter((name) => name.startsWith(stem) && /^[A-Za-z][\w$]*$/.test(name))
  return { stem, names: names.sort() }
}

function propertiesAt([first = '', ...rest]: readonly string[], lookUp: (name: string) => unknown): readonly string[] {
  try {
    const value = rest.reduce((parent, key) => Reflect.get(Object(parent), key), lookUp(first))
    if (value === undefined || value === null) return []
    const isNumbered = Array.isArray(value) || isTypedArray(value) || typeof value === 'string'
    const names = isNumbered ? ['length'] : Object.getOwnPropertyNames(value)
    const prototype: object | null = Object.getPrototypeOf(value)
    const inherited = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : []
    return [...names, ...inherited].filter((name) => name !== 'constructor')
  } catch {
    return []
  }
}
