// Runs a program's files in this very engine. A stranger's must only ever run in a sandbox.

import type { Eventually } from '../runtime/queue.js'
import { sameParts } from '../timeline/contents.js'
import type { Source } from './lesson.js'
import { shownName } from './paths.js'
import { compile, compileError } from './program/compile.js'
import { linkProgram, type Linking, type Program, type Runnable } from './program/link.js'

/** How to run a program. Every field may be left out. */
type RunOptions = Omit<Linking, 'runnableAt'> & {
  /** Changes each file of code before it is compiled. */
  readonly rewrite?: (path: string, text: string) => string
  /** Whether a loop in the student's own files is stopped when it seems endless. It is by default. */
  readonly guardsLoops?: boolean
}

/** The latest form of each file, so that an edit compiles only the file that it changed. */
const compiled = new Map<string, { readonly from: readonly unknown[]; readonly runnable: Runnable }>()

/** Compiles and runs a program, with `play` and its like caught. */
export function runProgram(source: Source, options: RunOptions = {}): Eventually<Program> {
  const { files, entry, given = [] } = source
  const { rewrite, guardsLoops = true } = options

  function runnableAt(path: string): Runnable {
    const text = files[path] ?? ''
    const from = [text, entry, given.includes(path), guardsLoops, rewrite]
    const known = compiled.get(path)
    if (known && sameParts(from, known.from)) return known.runnable
    const script = compile({ ...source, files: { [path]: rewrite?.(path, text) ?? text } }, path, guardsLoops)
    try {
      // Called this way, `eval` cannot see the names round it.
      // oxlint-disable-next-line no-eval
      const runnable = { ...script, run: globalThis.eval(`${script.code}\n//# sourceURL=${script.address}`) }
      compiled.set(path, { from, runnable })
      return runnable
    } catch (thrown) {
      throw compileError(shownName(path, entry), thrown)
    }
  }

  return linkProgram(source, { ...options, runnableAt })
}
