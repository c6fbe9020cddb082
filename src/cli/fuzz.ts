import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import { wholeNumber, type Game } from 'sheen'
import { replayPartly } from '../runtime/clocked-runs.js'
import { placeOf } from '../node/load/run-file.js'
import { checkOutput, writeOutput } from '../node/output-file.js'
import { describeInput } from '../timeline/describe-input.js'
import { fuzz, type FuzzFailure } from '../timeline/fuzz/fuzz.js'
import { scriptOf, type Recording } from '../timeline/recording.js'
import { neededArgument, numberOption, seedOf, textOption } from './arguments.js'
import type { CliCommand } from './command.js'
import { gameOf, guarded, openProgram, optionsOption } from './open-game.js'
import { counted, say, withProgress } from './output.js'

const usualRuns = 30
const usualSteps = 300
const maxListed = 30

export const command: CliCommand = {
  summary: 'Play a game at random to find a bug, and shrink it to a few inputs',
  usage: 'sheen fuzz GAME [--out FILE] [--seed N] [--runs N] [--steps N]',
  options: {
    out: { type: 'string', short: 'o', help: 'where to save a recording of the bug' },
    seed: { type: 'string', help: 'the same seed plays the same runs (1)' },
    runs: { type: 'string', help: `how many runs to play (${usualRuns})` },
    steps: { type: 'string', help: `how many inputs each run gets (${usualSteps})` },
    options: optionsOption,
  },
  async run(args) {
    const name = neededArgument(args, 'a game', 'sheen fuzz src/game.ts')
    const seed = seedOf(args) ?? 1
    const runs = numberOption(args, 'runs', wholeNumber(1, 1_000_000)) ?? usualRuns
    const steps = numberOption(args, 'steps', wholeNumber(1, 100_000)) ?? usualSteps
    const out = textOption(args, 'out')
    const game = gameOf(await openProgram(name, args))
    if (out !== undefined) checkOutput(out, 'recording')
    const found = await withProgress('Fuzzing: run', (report) =>
      guarded('being fuzzed', () => fuzz(game, { seed, runs, steps, onProgress: (done) => report(done, runs) })),
    )
    if (O.isNone(found)) {
      say(`No bug found in ${game.name}: ${counted(runs, 'run')} of ${counted(steps, 'input')}, with seed ${seed}.`)
      return 0
    }
    say(describeBug(game, found.value))
    if (out !== undefined) writeOutput(out, 'recording', `${JSON.stringify(found.value.recording)}\n`)
    say(
      out === undefined
        ? 'Add --out FILE to save it.'
        : `Saved to ${out}. To look at it, use Import in the debugger, or run sheen repl ${name} and type: load ${out}`,
    )
    return 1
  },
}

function describeBug<W>(game: Game<W>, { message, recording }: FuzzFailure): string {
  const place = placeOfBug(game, recording)
  const inputs = [...scriptOf(recording)].map((input) => `  ${describeInput(input)}`)
  const listed =
    inputs.length > maxListed ? [`  … ${inputs.length - maxListed} more`, ...inputs.slice(-maxListed)] : inputs
  return [
    `Found a bug in ${game.name}: ${message}${place ? ` (${place})` : ''}`,
    `It happens with the game's seed ${recording.seed}, ${inputs.length > 0 ? 'after:' : 'before any input.'}`,
    ...listed,
  ].join('\n')
}

/** Makes the bug happen again, to learn which line throws. */
function placeOfBug<W>(game: Game<W>, recording: Recording): string | undefined {
  try {
    game.init(recording.seed)
    const played = replayPartly(game, recording)
    if (E.isLeft(played)) return undefined
    if (played.right.failure) throw played.right.failure.thrown
    game.render(played.right.run.world)
    return undefined
  } catch (thrown) {
    return placeOf(thrown)
  }
}
