// The one list of modules that a program may import where there is no disk: the playground, a page's REPL, the grader.

import * as fp from 'fp-ts/lib/index.js'
import * as t from 'io-ts'
import * as pathReporter from 'io-ts/lib/PathReporter.js'
import * as sheen from 'sheen'
import * as kit from 'sheen/kit'
import * as match from 'sheen/match'
import * as timeline from 'sheen/timeline'
import * as together from 'sheen/together'

/** Modules by the names that import them. */
export type Modules = { readonly [specifier: string]: object }

const modules: Modules = {
  sheen,
  'sheen/kit': kit,
  'sheen/match': match,
  'sheen/timeline': timeline,
  'sheen/together': together,
  'fp-ts': fp,
  'io-ts': t,
  'io-ts/PathReporter': pathReporter,
}

/** The module that a name imports. Those of fp-ts and io-ts have many: `fp-ts/Either` is `fp-ts/lib/Either.js` too. */
export function moduleNamed(specifier: string, extra: Modules = {}): object | undefined {
  const name = specifier.replace(/^(fp-ts|io-ts)\/(?:(?:lib|es6)\/)?(\w+)(?:\.js)?$/, '$1/$2').replace(/\/index$/, '')
  const offered = Object.entries({ ...modules, ...extra }).find(([other]) => other === name)
  return (offered ?? Object.entries(fp).find(([part]) => `fp-ts/${part.toLowerCase()}` === name.toLowerCase()))?.[1]
}

/** The error for an import that is not in the list, nor among the `others` that a host offers. */
export const cannotImport = (specifier: string, ...others: readonly string[]): Error =>
  new Error(`"${specifier}" cannot be imported here; choose from ${[...others, ...Object.keys(modules)].join(', ')}.`)

/** Lets a program that is pasted into a page's REPL keep its `import` lines. */
export async function importModule(specifier: string): Promise<object> {
  const module = moduleNamed(specifier)
  if (!module) throw cannotImport(specifier)
  return module
}
