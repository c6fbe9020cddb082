import * as O from 'fp-ts/lib/Option.js'
import { isShipped } from '../games/shipped.js'
import { findFault } from '../render/inspect/find-fault.js'
import { describeRun } from '../repl/outputs.js'
import { explain } from '../node/load/run-file.js'
import { describeFailure } from '../timeline/replay.js'
import { seek, type Run } from '../timeline/run.js'
import { brokenInvariant } from '../timeline/invariant.js'
import { neededArgument, textOption } from './arguments.js'
import { Failure, UsageError, type CliCommand } from './command.js'
import { launchedGameOf, guarded, openProgram, openRecording, playRecording, stepOf } from './open-game.js'
import { say } from './output.js'

export const command: CliCommand = {
  summary: 'Replay a recording, and print where it ends',
  usage: 'sheen replay FILE [--game GAME] [--step N]',
  options: {
    game: { type: 'string', help: 'the game to replay it on (the shipped game that the recording names)' },
    step: { type: 'string', help: 'the step to print (the last)' },
  },
  async run(args) {
    if (args.positionals.some((name) => /\.ts$/i.test(name)))
      throw new UsageError('Name the game with --game, as in: sheen replay run.json --game src/game.ts')
    const file = neededArgument(args, 'a recording', 'sheen replay run.json')
    const recording = openRecording(file)
    const step = stepOf(args, recording)
    const name = textOption(args, 'game') ?? (isShipped(recording.game) ? recording.game : undefined)
    if (name === undefined) {
      const game = JSON.stringify(recording.game.slice(0, 60))
      throw new UsageError(`This is a recording of ${game}, which is not a shipped game; add --game with its file.`)
    }
    const played = playRecording(launchedGameOf(await openProgram(name, args, { recording })), recording)
    const run = seek(step ?? played.run.length, played.run)
    say(`${run.game.name}, seed ${run.seed}`)
    say(guarded('describing its world', () => describeRun(run)))
    const problem = (run.position === step ? undefined : describeFailure(played, explain)) ?? faultAt(run)
    if (problem !== undefined) throw new Failure(problem)
    return 0
  },
}

/** What is wrong with a run's world or its picture, so that what the fuzzer found fails here too. */
function faultAt<W>(run: Run<W>): string | undefined {
  const broken = guarded('checking its invariant', () => brokenInvariant(run))
  return broken ?? O.toUndefined(findFault(guarded('drawing', () => run.game.render(run.world))))
}
