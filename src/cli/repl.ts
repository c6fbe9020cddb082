import { isTodo } from '../core/errors/todo.js'
import { isShipped } from '../games/shipped.js'
import { findGameFile, type Program } from '../node/load/load-game.js'
import { explain } from '../node/load/run-file.js'
import { createNodeReplHost } from '../node/repl-host.js'
import { watchSoundFiles } from '../node/sound-files.js'
import { createTypesProcess } from '../node/types/types-process.js'
import { questionIn } from '../repl/commands.js'
import type { AskTypes } from '../repl/questions.js'
import { createRepl, type Output } from '../repl/repl.js'
import { reveal } from '../repl/reveal.js'
import { typeWarnings, withTypes, type ReplEngine } from '../repl/with-types.js'
import { wholeGame } from '../timeline/recording-hooks.js'
import type { Run } from '../timeline/run.js'
import { seedOf, soleArgument } from './arguments.js'
import type { CliArguments, CliCommand } from './command.js'
import { firstRun, openProgram, optionsOption } from './open-game.js'
import { complain, say } from './output.js'
import { submitInputs } from './repl/prompt.js'

export const command: CliCommand = {
  summary: 'Evaluate TypeScript, and step through a game',
  usage: 'sheen repl [GAME] [--seed N]',
  options: { seed: { type: 'string', help: "the run's seed (1)" }, options: optionsOption },
  async run(args) {
    const name = soleArgument(args)
    const seed = seedOf(args)
    watchSoundFiles()
    const { program, run, stoppedBy }: Opened = name === undefined ? {} : await open(name, args, seed)
    const host = createNodeReplHost(program, run)
    const types = createTypesProcess()
    const ask: AskTypes = (question, typed) => types.ask({ project: host.project(), question, typed })
    const repl = withTypes(createRepl(host), ask)
    // A timer or a promise that was typed earlier must not end the session.
    process.on('uncaughtException', (thrown) => complain(explain(thrown)))
    const isLive = process.stdin.isTTY && process.stdout.isTTY
    if (isLive) say(`${run ? `${run.game.name}, seed ${run.seed}. ` : ''}Type TypeScript, or help. Ctrl-D leaves.`)
    if (stoppedBy) complain(`${stoppedBy}\nUntil then the program cannot start, but :todos and :type work.`)
    const check = async (): Promise<readonly Output[]> =>
      program && !isShipped(program.source) ? typeWarnings(ask) : []
    // A script is not run on a program that did not start.
    const hadError = await submitInputs(stoppedBy && !isLive ? questionsOnly(repl) : repl, isLive, check)
    types.close()
    return (hadError || stoppedBy) && !isLive ? 1 : 0
  },
}

type Opened = { readonly program?: Program; readonly run?: Run<unknown>; readonly stoppedBy?: string }

/** A program that reaches a todo before it has a first world still opens, since it has types to ask about. */
async function open(name: string, args: CliArguments, seed: number | undefined): Promise<Opened> {
  let program: Program | undefined
  try {
    program = await openProgram(name, args, { rewrite: reveal })
    return { program, run: program.game && firstRun(wholeGame(program.game), seed ?? program.seed ?? 1) }
  } catch (thrown) {
    if (!(thrown instanceof Error) || !isTodo(thrown.cause)) throw thrown
    program ??= { source: findGameFile(name)!, exports: {}, game: undefined, seed: undefined }
    return { program, stoppedBy: thrown.message }
  }
}

const questionsOnly = (repl: ReplEngine): ReplEngine => ({
  ...repl,
  submit: async (source) => (questionIn(source) ? repl.submit(source) : []),
})
