// From the GAME and FILE arguments to games and runs.

import * as E from 'fp-ts/lib/Either.js'
import type { Game, Json, Point } from 'sheen'
import { orThrow, wholeNumber } from '../core/decode/decode.js'
import { jsonCodec } from '../core/decode/json-codec.js'
import { reasonOf } from '../core/errors/reason.js'
import { didYouMean } from '../core/errors/suggest.js'
import { isShipped, shippedEntries } from '../games/shipped.js'
import { readText } from '../node/files.js'
import { noteInput } from '../node/inputs.js'
import { findGameFile, loadProgram, type Loading, type Program } from '../node/load/load-game.js'
import { explain } from '../node/load/run-file.js'
import { replayPartly, start } from '../runtime/clocked-runs.js'
import { wholeGame } from '../timeline/recording-hooks.js'
import { maxRecordingSize, readRecording, type Recording } from '../timeline/recording.js'
import { maxSteps, type Played, type Run } from '../timeline/run.js'
import { withFirstInputs } from '../timeline/screen-size.js'
import { checked, numberOption, textOption } from './arguments.js'
import { Failure, UsageError, type CliArguments, type CliOption } from './command.js'

export const optionsOption: CliOption = { type: 'string', help: `a shipped game's options, such as '{"width":16}'` }

/** Loads GAME. A shipped game takes the recording's options if there is one, and otherwise those of `--options`. */
export async function openProgram(
  name: string,
  args: CliArguments,
  { recording, ...tools }: Omit<Loading, 'options'> & { readonly recording?: Recording } = {},
): Promise<Program> {
  const shipped = name.trim().toLowerCase()
  const options = optionsOf(args)
  if (isShipped(shipped)) {
    if (recording)
      return loadProgram(shipped, { ...tools, options: recording.game === shipped ? recording.options : undefined })
    return loadProgram(shipped, { ...tools, options }).catch((thrown) =>
      Promise.reject(new UsageError(reasonOf(thrown))),
    )
  }
  if (options !== undefined) throw new UsageError("--options is for shipped games; set your game's own in its file.")
  if (findGameFile(name)) return loadProgram(name, tools)
  const names = Object.keys(shippedEntries)
  const advice = didYouMean(name, names) ?? `Give the path of a TypeScript file, or one of ${names.join(', ')}.`
  throw new UsageError(`There is no game or file called "${name}". ${advice}`)
}

function optionsOf(args: CliArguments): Json | undefined {
  const text = textOption(args, 'options')
  if (text === undefined) return undefined
  const parsed = E.tryCatch((): unknown => JSON.parse(text), String)
  if (E.isLeft(parsed)) throw new UsageError(`--options is not JSON; write it like '{"width":16}', with the quotes.`)
  return checked(jsonCodec, '--options', parsed.right)
}

/** A program's game, for a command that cannot do without one. For `playTogether`, it is the whole room's. */
export const gameOf = (program: Program): Game<unknown> => wholeGame(launchedGameOf(program))

/** The game as a player has it. */
export function launchedGameOf({ game, source }: Program): Game<unknown> {
  if (game) return game
  throw new Failure(
    `${source} has no game; call play, launch, display, animate or simulate in it, or make a Game its default export. ` +
      'The IO forms, such as playIO, run only in a page.',
  )
}

/** Runs some of a game's code. If that throws, the sentence says where. */
export function guarded<A>(doing: string, work: () => A): A {
  try {
    return work()
  } catch (thrown) {
    throw thrown instanceof Failure || thrown instanceof UsageError
      ? thrown
      : new Failure(`The game failed while ${doing}: ${explain(thrown)}`, { cause: thrown })
  }
}

/** A new run, in which a `fullScreen` game has been told its size. */
export const firstRun = <W>(game: Game<W>, seed: number, size?: Point): Run<W> =>
  guarded('starting', () => withFirstInputs(start(game, seed), size))

export function openRecording(path: string): Recording {
  noteInput(path)
  return orThrow(readRecording(readText(path, maxRecordingSize)))
}

/** The step that `--step` names, if it was given. It must lie within the recording, if there is one. */
export function stepOf(args: CliArguments, recording: Recording | undefined): number | undefined {
  const step = numberOption(args, 'step', wholeNumber(0, maxSteps))
  if (recording && step !== undefined && step > recording.length)
    throw new UsageError(`--step is ${step}, but the recording ends at step ${recording.length}.`)
  return step
}

/** A recording, played as far as the game allows. */
export const playRecording = <W>(game: Game<W>, recording: Recording): Played<W> =>
  orThrow(replayPartly(game, recording))
