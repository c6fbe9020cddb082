// A user's file shares this process's copy of the library, wherever the file is and whatever is installed beside it.

import { existsSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { ownFile } from '../own-files.js'

const require = createRequire(import.meta.url)

/** Whether a module comes from this process, and not from the user's folder. */
export const isOwnModule = (specifier: string): boolean =>
  /^(sheen|fp-ts|io-ts)(\/|$)/.test(specifier) || isBuiltin(specifier)

/** The name of the entry that `sheen` or `sheen/…` imports. */
export const entryNameOf = (specifier: string): string => specifier.slice('sheen/'.length) || 'sheen'

/** An import of fp-ts or io-ts as Node needs it, which resolves only their `lib` files. */
export const inLib = (specifier: string): string => specifier.replace(/^#?(fp-ts|io-ts)\/(es6\/|lib\/)?/, '$1/lib/')

/** The exports of `sheen`, `sheen/…`, fp-ts, io-ts or one of Node's modules. */
export async function importOwn(specifier: string): Promise<object> {
  const missing = new Error(`There is no module "${specifier}"; check its spelling.`)
  if (specifier.startsWith('sheen')) {
    const name = entryNameOf(specifier)
    const entry = ownFile(`entries/${name}`)
    if (!/^\w+$/.test(name) || !existsSync(entry)) throw missing
    return import(/* @vite-ignore */ entry.href)
  }
  try {
    const module: object = require(inLib(specifier))
    return { ...module, default: module }
  } catch {
    throw missing
  }
}
