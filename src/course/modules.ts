// Runs a student's files. This must only ever happen in a sandbox: the browser's worker, or the examiner's process.

import * as E from 'fp-ts/lib/Either.js'
import * as F from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import * as A from 'fp-ts/lib/ReadonlyArray.js'
import * as S from 'fp-ts/lib/State.js'
import * as t from 'io-ts'
import * as sheen from 'sheen'
import * as timeline from 'sheen/timeline'
import { transform } from 'sucrase'
import { divertLaunches } from '../runtime/catch-launch.js'
import type { Game } from '../core/game.js'
import { reasonOf } from '../core/errors/reason.js'
import { isTodo } from '../core/errors/todo.js'
import { resolveImport, type Source } from './lesson.js'
import { guardLoops } from './loop-guard.js'

type Names = { readonly [name: string]: unknown }

/** Modules by the names that import them. */
export type Library = { readonly [specifier: string]: object }

/** What a student's file may import. */
export const library: Library = {
  sheen,
  'sheen/timeline': timeline,
  'fp-ts/lib/Either.js': E,
  'fp-ts/lib/function.js': F,
  'fp-ts/lib/Option.js': O,
  'fp-ts/lib/ReadonlyArray.js': A,
  'fp-ts/lib/State.js': S,
  'io-ts': t,
}

/** A program that has run: what its entry exports, what all its files export, and the game that it launched. */
export type Program = { readonly main: Names; readonly everything: Names; readonly game: Game<unknown> | undefined }

/** Runs a program, with `play` and its like caught. */
export function runProgram({ files, entry }: Source, modules: Library = library): Program {
  const loaded = new Map<string, Names>()
  let game: Game<unknown> | undefined

  function load(path: string): Names {
    const known = loaded.get(path)
    if (known) return known
    const exports = {}
    loaded.set(path, exports)
    evaluate(path, files[path] ?? '')(exports, (specifier) => importInto(path, specifier))
    return exports
  }

  function importInto(importer: string, specifier: string): object {
    // Each importer gets a copy, so that none can change the library for another.
    if (Object.hasOwn(modules, specifier)) return { ...modules[specifier] }
    const path = resolveImport(specifier, importer)
    if (specifier.startsWith('.') && Object.hasOwn(files, path)) return load(path)
    throw new Error(
      `"${specifier}" cannot be imported here; choose a given file, or ${Object.keys(library).join(', ')}.`,
    )
  }

  divertLaunches((launched) => (game = launched.game))
  const main = load(entry)
  if (!game && 'render' in Object(main.default)) game = main.default as Game<unknown>
  return { main, everything: Object.assign({}, ...loaded.values(), main), game }
}

/** Sucrase keeps every line where it was, so a stack trace names the student's own lines. */
function evaluate(path: string, text: string): (exports: object, require: (specifier: string) => object) => void {
  const name = path.replace(/^.*\//, '').replace(/[^\w.-]/g, '_')
  try {
    const { code } = transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true })
    // oxlint-disable-next-line no-eval
    return (0, eval)(
      `(function (exports, require) {${name === 'main.ts' ? guardLoops(code) : code}\n})\n//# sourceURL=program/${name}`,
    )
  } catch (thrown) {
    const line: unknown = Object(thrown).loc?.line
    const reason = reasonOf(thrown).replace(/ \(\d+:\d+\)$/, '')
    throw new Error(`${name} does not compile: ${reason}${line ? ` (${name}:${line})` : ''}`, { cause: thrown })
  }
}

/** What was thrown, as a sentence that ends with the student's own line, such as `(main.ts:12)`. */
export function explain(thrown: unknown): string {
  const stack = thrown instanceof Error ? String(thrown.stack) : ''
  const [, place] = /program\/(main\.ts:\d+)/.exec(stack) ?? []
  const reason = reasonOf(thrown)
    .slice(0, 500)
    .replace(/\(0\s*,\s*_\w+\.(\w+)\)/, '$1')
  const isOverflow = /call stack|too much recursion/.test(reason)
  const sentence = isOverflow ? 'A function went on calling itself without end.' : reason
  const isPlaced = /does not compile/.test(reason) && !isTodo(thrown)
  return place && !isPlaced ? `${sentence} (${place})` : sentence
}
