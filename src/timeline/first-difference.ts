import * as O from 'fp-ts/lib/Option.js'
import { orThrow } from '../core/decode/decode.js'
import type { Game } from '../core/game.js'
import type { Picture } from '../core/picture/picture.js'
import { step } from '../core/step.js'
import { looksTheSame } from '../render/inspect/looks-the-same.js'
import { sameValue } from './contents.js'
import { readRecording, scriptOf, type Recording } from './recording.js'
import { eachInput } from './tape.js'

/** What a game draws at each position of a recording. */
function* frames<W>(game: Game<W>, recording: Recording): Generator<Picture, undefined> {
  let world = game.init(recording.seed)
  let picture = game.render(world)
  yield picture
  for (const input of eachInput(scriptOf(recording))) {
    const before = world
    world = step(game, input, world)
    if (world !== before) picture = game.render(world)
    yield picture
  }
}

/**
 * The first position at which two games, given the same seed and inputs, draw different things. Their worlds may be of
 * different types. A game that throws differs from one that does not.
 */
export function firstDifference<A, B>(
  gameA: Game<A>,
  gameB: Game<B>,
  recording: Recording,
): O.Option<{ position: number }> {
  const checked = orThrow(readRecording(recording))
  if (!sameValue(gameA.background, gameB.background)) return O.some({ position: 0 })
  const films = [frames(gameA, checked), frames(gameB, checked)]
  let previous: readonly (Picture | undefined)[] = []
  for (let position = 0; position <= recording.length; position++) {
    const [a, b] = films.map((film) => O.toUndefined(O.tryCatch(() => film.next().value)))
    if (!a && !b) return O.none
    const isUnchanged = a === previous[0] && b === previous[1]
    if (!a || !b || !(isUnchanged || looksTheSame(a, b))) return O.some({ position })
    previous = [a, b]
  }
  return O.none
}
