// What the REPL can do in Node.

import { setImmediate } from 'node:timers/promises'
import { runInThisContext } from 'node:vm'
import { start } from '../runtime/clocked-runs.js'
import { replLibrary } from '../repl/modules.js'
import { isShipped, loadShipped } from '../games/shipped.js'
import { describeFailure } from '../timeline/replay.js'
import { maxRecordingSize } from '../timeline/recording.js'
import type { Names, ReplHost } from '../repl/host.js'
import { rerun, type Run } from '../timeline/run.js'
import { withFirstInputs } from '../timeline/screen-size.js'
import { readText } from './files.js'
import { loadProgram, type Program } from './load/load-game.js'
import { importOwn, isOwnModule } from './load/own-modules.js'
import { writeOutput } from './output-file.js'
import { catchLaunch } from '../runtime/catch-launch.js'
import { explain } from './load/run-file.js'

/** A host for a program and its first run, if there are any. */
export function createNodeReplHost(first: Program | undefined, firstRun: Run<unknown> | undefined): ReplHost {
  let program = first
  let run = firstRun

  async function reload(): Promise<void> {
    if (!program || isShipped(program.source))
      throw new Error('There is no file to reload; start with one, as in: sheen repl src/game.ts')
    const fresh = await loadProgram(program.source)
    if (run && program.game && !fresh.game) throw new Error('The file no longer has a game, so the old code is kept.')
    const played = fresh.game && (run ? rerun(fresh.game, run) : { run: withFirstInputs(start(fresh.game, 1)) })
    if (played?.failure) throw new Error(`The old code is kept. ${describeFailure(played, explain)}`)
    program = fresh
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
    Reflect.set(scope, 'run', withFirstInputs(start(launched.game, launched.seed ?? 1)))
    return undefined
  }

  return {
    reload,
    evaluate,
    explain,
    scope: (): Names => ({ ...replLibrary, ...program?.exports }),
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
