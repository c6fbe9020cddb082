import { SourceMap, type SourceMapping } from 'node:module'
import { runInThisContext } from 'node:vm'
import { reasonOf } from '../../core/errors/reason.js'
import { argumentsGiven } from '../../repl/given.js'
import type { Names } from '../../repl/host.js'
import { bundle, type Rewrite } from './bundle.js'
import { shownPath } from './shown-path.js'

/** The place in a user's own files, as `game.ts:12:5`, of a line and a column of compiled code. Both count from 0. */
type PlaceAt = (line: number, column: number) => string | undefined

/** A tool's change to compiled code, with the map back to that code. The new code reads `tool` as `$tool`. */
export type Instrument = (code: string, placeAt: PlaceAt) => { code: string; sourceMap: string; tool: unknown }

/** The places of each script that has been run, by the number in its name. */
const scripts: PlaceAt[] = []

/** Compiles and runs a file afresh, with all that it imports, and gives its exports. */
export async function runFile(file: string, rewrite?: Rewrite, instrument?: Instrument): Promise<Names> {
  const { code, sourceMap, modules } = await bundle(file, rewrite)
  const placeAt = placesIn(sourceMap)
  const rewritten = instrument?.(code, placeAt)
  const filename = `sheen-program-${scripts.push(rewritten ? through(rewritten.sourceMap, placeAt) : placeAt) - 1}`
  const script = `(async ($modules, $export, $tool) => { 'use strict';\n${rewritten?.code ?? code}\n})`
  let exports: Names = {}
  await runInThisContext(script, { filename, lineOffset: -1 })(
    modules,
    (all: Names) => (exports = all),
    rewritten?.tool,
  )
  return exports
}

function entriesIn(sourceMap: string): (line: number, column: number) => Partial<SourceMapping> {
  let map: SourceMap | undefined
  return (line, column) => (map ??= new SourceMap(JSON.parse(sourceMap))).findEntry(line, column)
}

function placesIn(sourceMap: string): PlaceAt {
  const entryAt = entriesIn(sourceMap)
  return (line, column) => {
    const { originalSource: source, originalLine = 0, originalColumn = 0 } = entryAt(line, column)
    const isLibrary = /node_modules/.test(source ?? '') && !/node_modules\/sheen\/dist\//.test(source ?? '')
    if (!source || isLibrary || /^(own:|<stdin>)/.test(source)) return undefined
    return `${shownPath(decodeURIComponent(source))}:${originalLine + 1}:${originalColumn + 1}`
  }
}

function through(sourceMap: string, placeAt: PlaceAt): PlaceAt {
  const entryAt = entriesIn(sourceMap)
  return (line, column) => placeAt(line, entryAt(line, column).originalColumn ?? 0)
}

/** The innermost place in a user's own files that a throw came through, as `game.ts:12:5`. */
export function placeOf(thrown: unknown): string | undefined {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : ''
  for (const [, script, line, column] of stack.matchAll(/sheen-program-(\d+):(\d+):(\d+)/g)) {
    const place = scripts[Number(script)]?.(Number(line) - 1, Number(column) - 1)
    if (place) return place
  }
  return undefined
}

/** What was thrown, with its place in the user's files if it has one. */
export function explain(thrown: unknown): string {
  const place = placeOf(thrown)
  return (place ? `${reasonOf(thrown)} (${place})` : reasonOf(thrown)) + argumentsGiven(thrown)
}
