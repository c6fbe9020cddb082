// The page never runs a student's game. It plays a stand-in of the same size and pace, which gathers the inputs.

import * as E from 'fp-ts/lib/Either.js'
import { start } from '../../runtime/clocked-runs.js'
import { fitted } from '../../core/display.js'
import type { Game } from '../../core/game.js'
import { blank } from '../../core/picture/picture.js'
import { readRecording, scriptOf, type Recording } from '../../timeline/recording.js'
import { playScript, seek, type Run } from '../../timeline/run.js'
import type { Shape } from './sandbox/protocol.js'

/** The most steps that a link or the REPL may bring: over four hours at 60 updates a second. */
const maxSteps = 1_000_000

/** A game with nothing in it, which draws nothing. */
export const standIn = ({ name, size, fps, longPress }: Shape): Game<null> => ({
  name,
  display: fitted(name, size),
  background: { r: 0, g: 0, b: 0, a: 0 },
  fps,
  longPress,
  init: () => null,
  render: () => blank,
  handle: () => null,
  update: () => null,
})

/** Checks a recording from a link or the sandbox. */
export const readInputs = (json: unknown): E.Either<string, Recording> =>
  E.flatMap(readRecording(json), (recording) =>
    recording.length > maxSteps
      ? E.left(`A run here has at most ${maxSteps} steps; use a shorter one.`)
      : E.right(recording),
  )

/** A recording's inputs, as a run of a stand-in. */
export const runOf = (game: Game<null>, recording: Recording): Run<null> =>
  seek(recording.position, playScript(scriptOf(recording), start(game, recording.seed)).run)
