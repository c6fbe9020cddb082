import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import type { Game } from '../core/game.js'
import type { Json } from '../core/decode/json.js'
import { reasonOf } from '../core/errors/reason.js'
import type { Clock } from './checkpoints.js'
import { sameValue } from './contents.js'
import { describeInput } from './describe-input.js'
import { editionsOf, wholeGame } from './recording-hooks.js'
import { readRecording, scriptOf, type Recording } from './recording.js'
import { playScript, seek, startWithClock, type Played, type Run } from './run.js'

const quoted = (value: Json): string => JSON.stringify(value).slice(0, 200)

const optionsOf = <W>(game: Game<W>): Json => JSON.parse(JSON.stringify(game.options ?? null))

/** The edition of a game that made a recording. */
export function gameFor<W>(game: Game<W>, recording: Recording): E.Either<string, Game<W>> {
  if (recording.game !== game.name) {
    return E.left(
      `This is a recording of another game, ${quoted(recording.game)}, not ${quoted(game.name)}; open it with that game.`,
    )
  }
  const edition = editionsOf(game, recording.options).find((one) => sameValue(recording.options, optionsOf(one)))
  return edition
    ? E.right(edition)
    : E.left(
        `This recording was made with the options ${quoted(recording.options)}, not ${quoted(optionsOf(wholeGame(game)))}; make the game with those.`,
      )
}

/** Replays a recording as far as the game allows, so that the steps before a throw can be looked at. */
export const replayAsFarAsPossible = <W>(clock: Clock, game: Game<W>, json: unknown): E.Either<string, Played<W>> =>
  pipe(
    readRecording(json),
    E.bindTo('recording'),
    E.bind('edition', ({ recording }) => gameFor(game, recording)),
    E.flatMap(({ recording, edition }) =>
      E.tryCatch(
        () => {
          const played = playScript(scriptOf(recording), startWithClock(clock, edition, recording.seed))
          return played.failure ? played : { run: seek(recording.position, played.run) }
        },
        (thrown) => `The game failed to start: ${reasonOf(thrown)}`,
      ),
    ),
  )

/** The sentence for a run that stopped short, if it did. `explain` may add where in the source the throw was. */
export const describeFailure = <W>({ run, failure }: Played<W>, explain = reasonOf): string | undefined =>
  failure && `The game failed at step ${run.position + 1} (${describeInput(failure.input)}): ${explain(failure.thrown)}`

/** The run, or a sentence that says at which step the game threw. */
export function wholeRun<W>(played: Played<W>): E.Either<string, Run<W>> {
  const sentence = describeFailure(played)
  return sentence === undefined ? E.right(played.run) : E.left(sentence)
}
