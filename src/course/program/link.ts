// Runs a program's compiled files, and gives each what it imports.

import type { Game } from 'sheen'
import { textOfBytes } from '../../core/decode/text.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Names } from '../../repl/host.js'
import { cannotImport, moduleNamed, type Modules } from '../../repl/modules.js'
import { divertLaunches, type Launched } from '../../runtime/catch-launch.js'
import { findGame } from '../../runtime/find-game.js'
import type { Eventually } from '../../runtime/queue.js'
import type { Source } from '../lesson.js'
import { importedFile, inImportOrder, isCode, missingFile, shownName } from '../paths.js'
import type { Script } from './compile.js'

/** A program that has run: what its entry exports, what all its files export, and the game that it launched. */
export type Program = {
  readonly main: Names
  readonly everything: Names
  readonly game: Game<unknown> | undefined
  /** The seed that it launched its game with, if it named one. */
  readonly seed: number | undefined
}

/** A `Script` whose code has been made a function. */
export type Runnable = Pick<Script, 'imports' | 'mayWait'> & {
  readonly run: (exports: object, require: (specifier: string) => object, meta: object) => Eventually<void>
}

/** What a host supplies. Each function throws a sentence if it cannot. */
export type Linking = {
  readonly runnableAt: (path: string) => Runnable
  /** Gives the Tiled map in a file. Without it, none can be imported. */
  readonly mapAt?: (path: string) => unknown
  /** What may be imported beside the usual modules. */
  readonly extraModules?: Modules
}

/** A file that has begun to run. */
type Module = { readonly exports: Names; done?: Eventually<void> }

/** Runs a program, with `play` and its like caught. The result is a promise only if one of its files may wait. */
export function linkProgram(source: Source, { runnableAt, mapAt, extraModules }: Linking): Eventually<Program> {
  const { files, entry, assets } = source
  const loaded = new Map<string, Module>()
  let launched: Launched | undefined

  function load(path: string): Module {
    if (loaded.has(path)) return loaded.get(path)!
    // It is known before it runs, since files may import each other.
    const module: Module = { exports: {} }
    loaded.set(path, module)
    const meta = { url: `file:///${path}`, env: { BASE_URL: './', MODE: 'development', DEV: true, PROD: false } }
    module.done = runnableAt(path).run(module.exports, (specifier) => importInto(path, specifier), meta)
    return module
  }

  function importInto(importer: string, specifier: string): object {
    const library = moduleNamed(specifier, extraModules)
    // Each importer gets a copy, so that none can change the library for another.
    if (library) return { ...library }
    const [written = '', query] = specifier.split('?')
    const isPath = /^(\.|\/(?!\/))/.test(written)
    const path = importedFile(source, written, importer)
    if (!isPath && path) throw new Error(`An import of a file begins with a dot; write "./${specifier}".`)
    if (!isPath) throw cannotImport(specifier, 'a file of the program')
    if (!path) throw new Error(missingFile(source, 'file', written))
    if (query === undefined && isCode(path)) return load(path).exports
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

  function finish(): Program {
    const main = load(entry).exports
    const everything: Names = Object.assign({}, ...[...loaded.values()].map(({ exports }) => exports), main)
    const game = findGame(shownName(entry, entry), launched?.game, main.default)
    return { main, everything, game, seed: launched?.seed }
  }

  async function loadInTurn(paths: readonly string[]): Promise<Program> {
    for (const path of paths) await load(path).done
    return finish()
  }

  divertLaunches((latest) => (launched = latest))
  const paths = inImportOrder(source, (path) => runnableAt(path).imports)
  return paths.some((path) => runnableAt(path).mayWait) ? loadInTurn(paths) : finish()
}

function jsonModule(name: string, text: string): object {
  try {
    const data: unknown = JSON.parse(text)
    return { ...(typeof data === 'object' && !Array.isArray(data) && data), default: data }
  } catch (thrown) {
    throw new Error(`${name} is not valid JSON: ${reasonOf(thrown).slice(0, 200)}; mend it.`, { cause: thrown })
  }
}
