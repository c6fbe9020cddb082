import { constants } from 'node:os'
import { recordingFold } from '../runtime/clocked-runs.js'
import { createLive, freshSeed, type Live } from '../runtime/live.js'
import { codecOf } from '../core/decode/decode.js'
import { forgetfulFold, type Fold, type Moment } from '../runtime/fold.js'
import { explain } from '../node/load/run-file.js'
import { checkOutput, writeOutput } from '../node/output-file.js'
import { playInTerminal } from '../node/terminal/play.js'
import { recordToShare } from '../timeline/recording.js'
import { checked, neededArgument, seedOf, textOption } from './arguments.js'
import { Failure, UsageError, type CliCommand } from './command.js'
import { launchedGameOf, guarded, openProgram, optionsOption } from './open-game.js'
import { say } from './output.js'

const usualServer = 'http://127.0.0.1:8080/'

const address = codecOf(
  `an address such as ${usualServer}`,
  (data): data is string => typeof data === 'string' && /^(http|ws)s?:\/\//i.test(data) && URL.canParse(data),
)

export const command: CliCommand = {
  summary: 'Play a game in the terminal',
  usage: 'sheen play GAME [--seed N] [--record FILE] [--server ADDRESS]',
  options: {
    seed: { type: 'string', help: "the first run's seed (a fresh one)" },
    record: { type: 'string', help: 'where to save a recording of the last run on leaving' },
    server: { type: 'string', help: `the site that a networked game connects to (${usualServer})` },
    options: optionsOption,
  },
  async run(args) {
    const name = neededArgument(args, 'a game', 'sheen play minesweeper')
    const server = checked(address, '--server', textOption(args, 'server') ?? usualServer)
    const seed = seedOf(args)
    const recordTo = textOption(args, 'record')
    const program = await openProgram(name, args)
    const game = launchedGameOf(program)
    if (recordTo !== undefined) checkOutput(recordTo, 'recording')
    if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb')
      throw new UsageError('sheen play needs a terminal; to drive a game from a script, use sheen repl.')

    const liveOn = <M extends Moment<unknown>>(fold: Fold<unknown, M>): Live<unknown, M> =>
      createLive(
        guarded('starting', () => fold.start(game, seed ?? program.seed ?? freshSeed())),
        fold,
      )
    const recorded = recordTo === undefined ? undefined : liveOn(recordingFold())
    const ending = await playInTerminal(recorded ?? liveOn(forgetfulFold()), { source: program.source, server })
    if (recorded && recordTo !== undefined) {
      writeOutput(recordTo, 'recording', `${JSON.stringify(recordToShare(recorded.moment()))}\n`)
      say(`Saved the run to ${recordTo}.`)
    }
    if (ending.kind === 'failure') throw new Failure(`The game failed: ${explain(ending.thrown)}`)
    return ending.kind === 'signal' ? 128 + constants.signals[ending.signal] : 0
  },
}
