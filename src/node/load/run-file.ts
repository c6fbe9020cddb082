import { SourceMap, type SourceMapping } from 'node:module'
import { runInThisContext } from 'node:vm'
import { reasonOf } from '../../core/errors/reason.js'
import { argumentsGiven } from '../../repl/given.js'
import type { Names } from '../../repl/host.js'
import { bundle, type Rewrite } from './bundle.js'
import { shownPath } from './shown-path.js'

/** The source map of each script that has been run, by the number in its name. */
const sourceMaps: string[] = []

/** Compiles and runs a file afresh, with all that it imports, and gives its exports. */
export async function runFile(file: string, rewrite?: Rewrite): Promise<Names> {
  const { code, sourceMap, modules } = await bundle(file, rewrite)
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
  return (place ? `${reasonOf(thrown)} (${place})` : reasonOf(thrown)) + argumentsGiven(thrown)
}
