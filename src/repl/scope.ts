// The names that a program's files have handed over (see `reveal.ts`).

import type { Names } from './host.js'

export const revealedSlot = 'sheen.revealed'

/** How to read each file's top-level names, by its path, in the order in which the files ran. */
export type Revealed = ReadonlyMap<string, () => Names>

/** The files that have run since `forgetRevealed`. */
export const revealed = (): Revealed => new Map(Reflect.get(globalThis, Symbol.for(revealedSlot)))

export const forgetRevealed = (): void => void Reflect.deleteProperty(globalThis, Symbol.for(revealedSlot))

/** The top-level names of some files, as they are now. A later file's win. */
export const namesIn = (files: Iterable<() => Names>): Names => Object.assign({}, ...[...files].map(namesOrNone))

/** Files that import each other may hold a name that has no value yet. */
function namesOrNone(read: () => Names): Names {
  try {
    return read()
  } catch {
    return {}
  }
}
