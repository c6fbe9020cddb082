// Runs a student's files. This must only ever happen in a sandbox: the browser's worker, or the examiner's process.

import { transform } from 'sucrase'
import type { Game } from 'sheen'
import { divertLaunches } from '../runtime/catch-launch.js'
import { reasonOf } from '../core/errors/reason.js'
import { isTodo } from '../core/errors/todo.js'
import { argumentsGiven } from '../repl/given.js'
import type { Names } from '../repl/host.js'
import { cannotImport, modules as standardModules, type Modules } from '../repl/modules.js'
import { findGame } from '../runtime/find-game.js'
import { resolveImport, type Source } from './lesson.js'
import { guardLoops } from './loop-guard.js'

/** A program that has run: what its entry exports, what all its files export, and the game that it launched. */
export type Program = { readonly main: Names; readonly everything: Names; readonly game: Game<unknown> | undefined }

/** Runs a program, with `play` and its like caught. `rewrite` may change each file first. */
export function runProgram(
  { files, entry }: Source,
  modules: Modules = standardModules,
  rewrite = (_path: string, text: string): string => text,
): Program {
  const loaded = new Map<string, Names>()
  let launched: Game<unknown> | undefined

  function load(path: string): Names {
    const known = loaded.get(path)
    if (known) return known
    const exports = {}
    loaded.set(path, exports)
    evaluate(path, rewrite(path, files[path] ?? ''))(exports, (specifier) => importInto(path, specifier))
    return exports
  }

  function importInto(importer: string, specifier: string): object {
    // Each importer gets a copy, so that none can change the library for another.
    if (Object.hasOwn(modules, specifier)) return { ...modules[specifier] }
    const path = resolveImport(specifier, importer)
    if (specifier.startsWith('.') && Object.hasOwn(files, path)) return load(path)
    throw cannotImport(specifier, 'a given file')
  }

  divertLaunches(({ game }) => (launched = game))
  const main = load(entry)
  const everything: Names = Object.assign({}, ...loaded.values(), main)
  return { main, everything, game: findGame('main.ts', launched, main.default) }
}

/** Sucrase keeps every line where it was, so a stack trace names the student's own lines. */
function evaluate(path: string, text: string): (exports: object, require: (specifier: string) => object) => void {
  const name = path.replace(/^.*\//, '').replace(/[^\w.-]/g, '_')
  try {
    const { code } = transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true })
    // Called this way, `eval` cannot see the names round it.
    // oxlint-disable-next-line no-eval
    return globalThis.eval(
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
  return (place && !isPlaced ? `${sentence} (${place})` : sentence) + argumentsGiven(thrown)
}
