// The timeline is pure, so it is handed its clock here. `performance` is the same in a page and in Node.

import * as E from 'fp-ts/lib/Either.js'
import type { Game } from '../core/game.js'
import { recordable } from '../timeline/recordable.js'
import { replayAsFarAsPossible, wholeRun } from '../timeline/replay.js'
import { playOrThrow, startWithClock, type Played, type Run } from '../timeline/run.js'
import type { Fold } from './fold.js'

const clock = (): number => performance.now()

/** A run of a game with no steps yet. The public `start` also watches for mistakes. */
export const start = <W>(game: Game<W>, seed: number): Run<W> => startWithClock(clock, game, seed)

/** The fold whose moments are runs. */
export const recordingFold = <W>(): Fold<W, Run<W>> => ({
  start,
  admit: recordable,
  advance: (input, run) => playOrThrow([input.kind === 'tick' ? 1 : input], run),
})

/** Replays a recording as far as the game allows, keeping the steps before a throw. */
export const replayPartly = <W>(game: Game<W>, json: unknown): E.Either<string, Played<W>> =>
  replayAsFarAsPossible(clock, game, json)

/** The run that a recording describes, or a sentence saying why there is none. */
export const replay = <W>(game: Game<W>, json: unknown): E.Either<string, Run<W>> =>
  E.flatMap(replayPartly(game, json), wholeRun)
