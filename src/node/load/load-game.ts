import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Game, Json } from 'sheen'
import { isShipped, loadShipped, shippedEntries } from '../../games/shipped.js'
import type { Names } from '../../repl/host.js'
import { forgetRevealed, revealed, type Revealed } from '../../repl/scope.js'
import { catchLaunch } from '../../runtime/catch-launch.js'
import { findGame } from '../../runtime/find-game.js'
import { isFile } from '../files.js'
import { searchForImagesIn } from '../images/image-folders.js'
import { ownFile } from '../own-files.js'
import { assetFolders, type Rewrite } from './bundle.js'
import { explain, runFile, type Instrument } from './run-file.js'

/** A shipped game or a user's file, loaded. A file of plain functions has exports but no game. */
export type Program = {
  /** The shipped game's name, or the file's full path. */
  readonly source: string
  readonly exports: Names
  /** The top-level names of its files, if it was loaded with `reveal`. */
  readonly inside?: Revealed
  readonly game: Game<unknown> | undefined
  /** The seed that the file gave to `play` or `launch`. */
  readonly seed: number | undefined
}

/** How to load a program. Only a shipped game takes `options`, and only a user's file is rewritten. */
export type Loading = { readonly options?: Json; readonly rewrite?: Rewrite; readonly instrument?: Instrument }

/** The file that a name stands for, if there is one. As in an import, the ending may be left out. */
export const findGameFile = (name: string): string | undefined =>
  ['', '.ts', '.js', '/src/main.ts', '/src/game.ts', '/main.ts', '/game.ts']
    .map((ending) => resolve(name + ending))
    .find(isFile)

/**
 * Loads a shipped game by its name, or a TypeScript file that calls `play` or its like, or whose default export is a
 * `Game`. Each call reads the files afresh. It rejects with a sentence that names the user's file and line.
 */
export async function loadProgram(name: string, { options, rewrite, instrument }: Loading = {}): Promise<Program> {
  if (isShipped(name) && instrument) {
    const exports = await runFile(fileURLToPath(ownFile(`entries/${name}`)), undefined, instrument)
    const make = exports[name] as (options?: Json) => Game<unknown>
    return { source: name, exports, game: make(options ?? undefined), seed: undefined }
  }
  if (isShipped(name)) {
    return {
      source: name,
      exports: await shippedEntries[name](),
      game: await loadShipped(name, options),
      seed: undefined,
    }
  }
  const file = findGameFile(name)
  if (!file) throw new Error(`There is no file "${name}"; check its path.`)
  if (!/\.m?[jt]sx?$/i.test(file)) throw new Error(`"${name}" is not a program; give a file that ends in .ts.`)
  searchForImagesIn(assetFolders(file))
  let exports: Names = {}
  forgetRevealed()
  try {
    const launched = await catchLaunch(async () => (exports = await runFile(file, rewrite, instrument)))
    return {
      source: file,
      exports,
      inside: revealed(),
      game: findGame(name, launched?.game, exports.default),
      seed: launched?.seed,
    }
  } catch (thrown) {
    throw new Error(explain(thrown), { cause: thrown })
  }
}
