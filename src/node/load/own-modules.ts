// A user's file shares this process's copy of the library, wherever the file is and whatever is installed beside it.

import { existsSync } from 'node:fs'
import { createRequire, isBuiltin } from 'node:module'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'

const require = createRequire(import.meta.url)

/** Whether a module comes from this process, and not from the user's folder. */
export const isOwnModule = (specifier: string): boolean =>
  /^(sheen|fp-ts|io-ts)(\/|$)/.test(specifier) || isBuiltin(specifier)

/** The entries are TypeScript in a checkout and JavaScript once built, just as this file is. */
export function entryFile(name: string): URL {
  const here = fileURLToPath(import.meta.url)
  return new URL(`../../entries/${name}${extname(here)}`, import.meta.url)
}

/** The exports of `sheen`, `sheen/…`, fp-ts, io-ts or one of Node's modules. */
export async function importOwn(specifier: string): Promise<object> {
  const missing = new Error(`There is no module "${specifier}"; check its spelling.`)
  if (specifier.startsWith('sheen')) {
    const name = specifier.slice('sheen/'.length) || 'sheen'
    const entry = entryFile(name)
    if (!/^\w+$/.test(name) || !existsSync(entry)) throw missing
    return import(/* @vite-ignore */ entry.href)
  }
  try {
    const module: object = require(specifier.replace(/^(fp-ts|io-ts)\/(es6\/|lib\/)?/, '$1/lib/'))
    return { ...module, default: module }
  } catch {
    throw missing
  }
}
