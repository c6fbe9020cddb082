import { SourceMap, type SourceMapping } from 'node:module'
import { runInThisContext } from 'node:vm'
import { launcherSlot, type Launcher, type LaunchOptions } from '../../browser/launch.js'
import { createLive } from '../../browser/live.js'
import type { Game } from '../../core/game.js'
import { forgetfulFold } from '../../core/moment.js'
import { reasonOf } from '../../core/todo.js'
import type { Names } from '../../timeline/repl/host.js'
import { bundle, shownPath } from './bundle.js'

/** A game that a program asked to have launched, with the seed that it named, if any. */
export type Launched = { readonly game: Game<unknown>; readonly seed: number | undefined }

/** The source map of each script that has been run, by the number in its name. */
const sourceMaps: string[] = []

/** Does some work with `play` and `launch` caught, and gives the last game that they were called with. */
export async function catchLaunch(work: () => Promise<unknown>): Promise<Launched | undefined> {
  let launched: Launched | undefined
  const launcher: Launcher = <W>(game: Game<W>, { seed }: LaunchOptions) => {
    launched = { game, seed }
    const fold = forgetfulFold<W>()
    return createLive(fold.start(game, seed ?? 1), fold)
  }
  const outer: unknown = Reflect.get(globalThis, launcherSlot)
  Reflect.set(globalThis, launcherSlot, launcher)
  await work().finally(() => Reflect.set(globalThis, launcherSlot, outer))
  return launched
}

/** Compiles and runs a file afresh, with all that it imports, and gives its exports. */
export async function runFile(file: string): Promise<Names> {
  const { code, sourceMap, modules } = await bundle(file)
  const filename = `sheen-program-${sourceMaps.push(sourceMap) - 1}`
  const script = `(async ($modules, $export) => { 'use strict';\n${code}\n})`
  let exports: Names = {}
  await runInThisContext(script, { filename, lineOffset: -1 })(modules, (all: Names) => (exports = all))
  return exports
}

/** The innermost place in a user's own files that a throw came through, as `game.ts:12:5`. */
export function placeOf(thrown: unknown): string | undefined {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : ''
  for (const [, script, line, column] of stack.matchAll(/sheen-program-(\d+):(\d+):(\d+)/g)) {
    const map = sourceMaps[Number(script)]
    const entry = map ? new SourceMap(JSON.parse(map)).findEntry(Number(line) - 1, Number(column) - 1) : {}
    if (!('originalSource' in entry) || /^(own:|<stdin>)|node_modules/.test(String(entry.originalSource))) continue
    const { originalSource, originalLine, originalColumn } = entry as SourceMapping
    return `${shownPath(decodeURIComponent(originalSource))}:${originalLine + 1}:${originalColumn + 1}`
  }
  return undefined
}

/** What was thrown, with its place in the user's files if it has one. */
export function explain(thrown: unknown): string {
  const place = placeOf(thrown)
  return place ? `${reasonOf(thrown)} (${place})` : reasonOf(thrown)
}
