import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import * as sheen from 'sheen'
import * as timeline from 'sheen/timeline'
import type { Names } from './host.js'

/** What every REPL has in scope before a game adds its own exports. */
export const replLibrary: Names = { ...sheen, ...timeline, O, E, t }

const modules = new Map<string, object>([
  ['sheen', sheen],
  ['sheen/timeline', timeline],
  ['fp-ts/lib/Either.js', E],
  ['fp-ts/lib/Option.js', O],
  ['fp-ts/lib/function.js', { pipe: sheen.pipe }],
  ['io-ts', t],
])

/** Lets a program that is pasted into a page's REPL keep its `import` lines. */
export async function importLibrary(specifier: string): Promise<object> {
  const module = modules.get(specifier)
  if (module) return module
  throw new Error(`This REPL cannot import "${specifier}"; choose from ${[...modules.keys()].join(', ')}.`)
}
