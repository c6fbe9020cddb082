// The one list of modules that a program may import where there is no disk: the playground, a page's REPL, the grader.

import * as E from 'fp-ts/lib/Either.js'
import * as F from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import * as A from 'fp-ts/lib/ReadonlyArray.js'
import * as S from 'fp-ts/lib/State.js'
import * as t from 'io-ts'
import * as sheen from 'sheen'
import * as kit from 'sheen/kit'
import * as match from 'sheen/match'
import * as timeline from 'sheen/timeline'
import * as together from 'sheen/together'
import type { Names } from './host.js'

/** Modules by the names that import them. */
export type Modules = { readonly [specifier: string]: object }

export const modules: Modules = {
  sheen,
  'sheen/kit': kit,
  'sheen/match': match,
  'sheen/timeline': timeline,
  'sheen/together': together,
  'fp-ts/lib/Either.js': E,
  'fp-ts/lib/function.js': F,
  'fp-ts/lib/Option.js': O,
  'fp-ts/lib/ReadonlyArray.js': A,
  'fp-ts/lib/State.js': S,
  'io-ts': t,
}

/** What every REPL has in scope before a game adds its own exports. */
export const replLibrary: Names = { ...sheen, ...timeline, O, E, t }

/** The error for an import that is not in the list, nor among the `others` that a host offers. */
export const cannotImport = (specifier: string, ...others: readonly string[]): Error =>
  new Error(`"${specifier}" cannot be imported here; choose from ${[...others, ...Object.keys(modules)].join(', ')}.`)

/** Lets a program that is pasted into a page's REPL keep its `import` lines. */
export async function importModule(specifier: string): Promise<object> {
  if (!Object.hasOwn(modules, specifier)) throw cannotImport(specifier)
  return modules[specifier]!
}
