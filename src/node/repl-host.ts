// What the REPL can do in Node.

import { realpathSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { runInThisContext } from 'node:vm'
import { start } from '../runtime/clocked-runs.js'
import { replLibrary } from '../repl/library.js'
import { isShipped, loadShipped } from '../games/shipped.js'
import { describeFailure } from '../timeline/replay.js'
import { maxRecordingSize } from '../timeline/recording.js'
import type { Names, ReplHost } from '../repl/host.js'
import { reveal } from '../repl/reveal.js'
import { namesIn } from '../repl/scope.js'
import type { Project } from '../repl/types/workspace.js'
import { words } from '../repl/words.js'
import { rerun, type Run } from '../timeline/run.js'
import { withFirstInputs } from '../timeline/screen-size.js'
import { readText } from './files.js'
import { wholeGame } from '../timeline/recording-hooks.js'
import { loadProgram, type Program } from './load/load-game.js'
import { importOwn, isOwnModule } from './load/own-modules.js'
import { writeOutput } from './output-file.js'
import { catchLaunch } from '../runtime/catch-launch.js'
import { explain } from './load/run-file.js'
import { entryTypes, slashed } from './types/paths.js'

/** A host that also says which files TypeScript is to read. */
type NodeReplHost = ReplHost & { project(): Project }

/** The file's own names win over all others. Those of the files that it imports hide nothing. */
function scopeOf(program: Program | undefined): Names {
  const files = [...(program?.inside?.values() ?? [])]
  const isFree = ([name]: [string, unknown]): boolean => !Object.hasOwn(words, name) && !(name in globalThis)
  const imported = Object.fromEntries(Object.entries(namesIn(files)).filter(isFree))
  const own = program && program.inside?.get(pathOf(program))
  return { ...imported, ...replLibrary, ...namesIn(own ? [own] : []), ...program?.exports }
}

const realPaths = new WeakMap<Program, string>()

/** The compiler follows links, so it knows a file by its real path. */
function pathOf(program: Program): string {
  const { source } = program
  if (!realPaths.has(program)) realPaths.set(program, isShipped(source) ? entryTypes(source) : realpathSync(source))
  return realPaths.get(program)!
}

/** A host for a program and its first run, if there are any. */
export function createNodeReplHost(first: Program | undefined, firstRun: Run<unknown> | undefined): NodeReplHost {
  let program = first
  let run = firstRun
  let edition = 0

  async function reload(): Promise<void> {
    if (!program || isShipped(program.source))
      throw new Error('There is no file to reload; start with one, as in: sheen repl src/game.ts')
    const fresh = await loadProgram(program.source, { rewrite: reveal })
    if (run && program.game && !fresh.game) throw new Error('The file no longer has a game, so the old code is kept.')
    const game = fresh.game && wholeGame(fresh.game)
    const played = game && (run ? rerun(game, run) : { run: withFirstInputs(start(game, 1)) })
    if (played?.failure) throw new Error(`The old code is kept. ${describeFailure(played, explain)}`)
    program = fresh
    edition++
    run = played?.run ?? run
  }

  /** A call of `play` makes its game the one to step through. */
  async function evaluate(body: string, scope: object, signal?: AbortSignal): Promise<unknown> {
    const slot = 'sheen.repl.scope'
    const script = `(function ($scope) { ${body} })(globalThis[Symbol.for('${slot}')])`
    Reflect.set(globalThis, Symbol.for(slot), scope)
    let result: unknown
    // Breaking a loop drops every promise callback that is due, so the REPL's own are given time to run first.
    await setImmediate(undefined, { signal })
    const launched = await catchLaunch(async () => {
      result = await runInThisContext(script, { displayErrors: false })
    })
    if (!launched) return result
    Reflect.set(scope, 'run', withFirstInputs(start(wholeGame(launched.game), launched.seed ?? 1)))
    return undefined
  }

  return {
    reload,
    evaluate,
    explain,
    scope: () => scopeOf(program),
    project: () => ({ files: program ? [slashed(pathOf(program))] : [], folder: slashed(process.cwd()), edition }),
    getRun: () => run,
    setRun: (next) => (run = next),
    async readFile(name) {
      if (name === undefined) throw new Error('load takes the name of a file, as in: load run.json')
      return readText(name, maxRecordingSize)
    },
    writeFile: async (name, text) => writeOutput(name, 'recording', text),
    gameFor: async ({ game, options }) =>
      isShipped(game) && (!program?.game || program.source === game) ? loadShipped(game, options) : undefined,
    importModule: async (specifier) =>
      isOwnModule(specifier) ? importOwn(specifier) : (await loadProgram(specifier.replace(/\.js$/, ''))).exports,
  }
}
