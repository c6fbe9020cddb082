// Runs a student's files. A stranger's must only ever run in a sandbox: the browser's worker, or the examiner's process.

import { transform } from 'sucrase'
import type { Game } from 'sheen'
import { divertLaunches, type Launched } from '../runtime/catch-launch.js'
import { textOfBytes } from '../core/decode/text.js'
import { reasonOf } from '../core/errors/reason.js'
import { isTodo } from '../core/errors/todo.js'
import { argumentsGiven } from '../repl/given.js'
import type { Names } from '../repl/host.js'
import { cannotImport, modules as standardModules, type Modules } from '../repl/modules.js'
import { findGame } from '../runtime/find-game.js'
import { sameParts } from '../timeline/contents.js'
import type { Source, SourceLine } from './lesson.js'
import { guardLoops } from './loop-guard.js'
import { fileAt, importedFile, missingFile } from './paths.js'

/** A program that has run: what its entry exports, what all its files export, and the game that it launched. */
export type Program = {
  readonly main: Names
  readonly everything: Names
  readonly game: Game<unknown> | undefined
  /** The seed that it launched its game with, if it named one. */
  readonly seed: number | undefined
}

/** How to run a program. Every field may be left out. */
export type RunOptions = {
  readonly modules?: Modules
  /** Changes each file of code before it is compiled. */
  readonly rewrite?: (path: string, text: string) => string
  /** Gives the Tiled map in a file. Without it, none can be imported. */
  readonly mapAt?: (path: string) => unknown
  /** Whether a loop in the student's own files is stopped when it seems endless. It is by default. */
  readonly guardsLoops?: boolean
}

type Compiled = (exports: object, require: (specifier: string) => object, meta: object) => void

/** The latest form of each file, so that an edit compiles only the file that it changed. */
const compiled = new Map<string, { readonly from: readonly unknown[]; readonly run: Compiled }>()

/** Runs a program, with `play` and its like caught. */
export function runProgram(source: Source, options: RunOptions = {}): Program {
  const { files, entry, assets, given = [] } = source
  const { modules = standardModules, rewrite, mapAt, guardsLoops = true } = options
  const loaded = new Map<string, Names>()
  let launched: Launched | undefined

  function compiledFile(path: string): Compiled {
    const text = files[path] ?? ''
    const isOwn = !given.includes(path)
    const from = [text, entry, isOwn, guardsLoops, rewrite]
    const known = compiled.get(path)
    if (known && sameParts(from, known.from)) return known.run
    const run = compile(rewrite?.(path, text) ?? text, { path, name: shownName(path, entry), isOwn }, guardsLoops)
    compiled.set(path, { from, run })
    return run
  }

  function load(path: string): Names {
    const known = loaded.get(path)
    if (known) return known
    const exports = {}
    loaded.set(path, exports)
    const meta = { url: `file:///${path}`, env: { BASE_URL: './', DEV: true, PROD: false } }
    compiledFile(path)(exports, (specifier) => importInto(path, specifier), meta)
    return exports
  }

  function importInto(importer: string, specifier: string): object {
    // Each importer gets a copy, so that none can change the library for another.
    if (Object.hasOwn(modules, specifier)) return { ...modules[specifier] }
    const [written = '', query] = specifier.split('?')
    const isPath = /^(\.|\/(?!\/))/.test(written)
    const path = importedFile(source, written, importer) ?? (written[0] === '/' ? fileAt(source, written) : undefined)
    if (!isPath && path) throw new Error(`An import of a file begins with a dot; write "./${specifier}".`)
    if (!isPath) throw cannotImport(specifier, 'a file of the program')
    if (!path) throw new Error(missingFile(source, 'file', written))
    if (query === undefined && /\.m?[jt]s$/.test(path)) return load(path)
    return { __esModule: true, ...dataIn(path, query) }
  }

  /** What a file that is not code exports. As in Vite, most give only their address. */
  function dataIn(path: string, query: string | undefined): object {
    const text = (): string => (files[path] ?? textOfBytes(assets![path]!)).replace(/^\uFEFF/, '')
    if (query === 'raw') return { default: text() }
    if (query === undefined && /\.json$/i.test(path)) return jsonModule(shownName(path, entry), text())
    if (query !== undefined || !/\.tm[xj]$/i.test(path)) return { default: path }
    if (!mapAt) throw new Error(`The map ${path} cannot be imported here; use the playground or a project.`)
    return { default: mapAt(path) }
  }

  divertLaunches((latest) => (launched = latest))
  const main = load(entry)
  const everything: Names = Object.assign({}, ...loaded.values(), main)
  const game = findGame(shownName(entry, entry), launched?.game, main.default)
  return { main, everything, game, seed: launched?.seed }
}

/** A file as the student knows it. A lesson's own folder is never shown. */
function shownName(path: string, entry: string): string {
  const folder = entry.slice(0, entry.lastIndexOf('/') + 1)
  return path.startsWith(folder) ? path.slice(folder.length) : path
}

function jsonModule(name: string, text: string): object {
  try {
    const data: unknown = JSON.parse(text)
    return { ...(typeof data === 'object' && !Array.isArray(data) && data), default: data }
  } catch (thrown) {
    throw new Error(`${name} is not valid JSON: ${reasonOf(thrown).slice(0, 200)}; mend it.`, { cause: thrown })
  }
}

type FileName = { readonly path: string; readonly name: string; readonly isOwn: boolean }

/** Sucrase keeps every line where it was, so a stack trace names the student's own lines. */
function compile(text: string, { path, name, isOwn }: FileName, guardsLoops: boolean): Compiled {
  const address = `${isOwn ? 'program' : 'given'}/${encodeURIComponent(path)}/${encodeURIComponent(name)}`
  try {
    // Sucrase starts such a line with a bracket, which would continue the line before if that has no semicolon.
    const separated = text.replace(/^[ \t]*(?=export\s+(const|let|var)\s*[{[])/gm, '$&;')
    const { code } = transform(separated, { transforms: ['typescript', 'imports'], disableESTransforms: true })
    const script = code.replace(/\bimport\.meta\.(?=url|env|hot)/g, '$meta.')
    // Called this way, `eval` cannot see the names round it.
    // oxlint-disable-next-line no-eval
    return globalThis.eval(
      `(function (exports, require, $meta) {${isOwn && guardsLoops ? guardLoops(script) : script}\n})\n//# sourceURL=${address}`,
    )
  } catch (thrown) {
    const line: unknown = Object(thrown).loc?.line
    const reason = reasonOf(thrown).replace(/ \(\d+:\d+\)$/, '')
    throw new Error(`${name} does not compile: ${reason}${line ? ` (${name}:${line})` : ''}`, { cause: thrown })
  }
}

/** The innermost of the student's own lines that was running when an error was made, and the name to show for its file. */
export function placeOf(thrown: unknown): (SourceLine & { readonly name: string }) | undefined {
  const stack = thrown instanceof Error ? String(thrown.stack) : ''
  const [, path, name = '', line] = /[\s(@]program\/([^\s/]+)\/([^\s/:]+):(\d+):\d/.exec(stack) ?? []
  if (path === undefined) return undefined
  return { path: decodeURIComponent(path), name: decodeURIComponent(name), line: Number(line) }
}

/** What was thrown, as a sentence that ends with the student's own line, such as `(main.ts:12)`. */
export function explain(thrown: unknown): string {
  const place = placeOf(thrown)
  const reason = reasonOf(thrown)
    .slice(0, 500)
    .replace(/\(0\s*,\s*_\w+\.(\w+)\)/, '$1')
  const isOverflow = /call stack|too much recursion/.test(reason)
  const sentence = isOverflow ? 'A function went on calling itself without end.' : reason
  const isPlaced = /does not compile/.test(reason) && !isTodo(thrown)
  return (place && !isPlaced ? `${sentence} (${place.name}:${place.line})` : sentence) + argumentsGiven(thrown)
}
