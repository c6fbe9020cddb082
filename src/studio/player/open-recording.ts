import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import type { Game, Json } from 'sheen'
import { replayPartly } from '../../runtime/clocked-runs.js'
import { reasonOf } from '../../core/errors/reason.js'
import { readRecording, type Recording } from '../../timeline/recording.js'
import { wholeRun } from '../../timeline/replay.js'
import type { Played, Run } from '../../timeline/run.js'
import { unpack } from './packing.js'

/** A game, and how to make it again with the options of a recording. `withOptions` throws a sentence if it cannot. */
export type MakeGame<W> = { readonly game: Game<W>; readonly withOptions?: (options: Json | undefined) => Game<W> }

/** The game with a recording's options, if it can be made with others. It throws a sentence if they are impossible. */
export const gameFor = <W>(recording: Recording, { game, withOptions }: MakeGame<W>): Game<W> =>
  withOptions && recording.game === game.name ? withOptions(recording.options ?? undefined) : game

/** Replays a recording, whatever options it was made with, as far as the game allows. */
export const openRecording = <W>(json: unknown, makeGame: MakeGame<W>): E.Either<string, Played<W>> =>
  pipe(
    readRecording(json),
    E.flatMap((recording) =>
      pipe(
        E.tryCatch(() => gameFor(recording, makeGame), reasonOf),
        E.flatMap((made) => replayPartly(made, recording)),
      ),
    ),
  )

/** The recording in packed text, not yet replayed. */
export const readPacked = (packed: string): E.Either<string, Recording> =>
  E.flatMap(unpack('It', packed), readRecording)

/** The whole run in a packed recording. */
export const openPacked = <W>(subject: string, packed: string, makeGame: MakeGame<W>): E.Either<string, Run<W>> =>
  pipe(
    unpack(subject, packed),
    E.flatMap((json) => openRecording(json, makeGame)),
    E.flatMap(wholeRun),
  )
