import type { GameEvent } from '../core/event.js'
import type { Game } from '../core/game.js'
import { step, type Input } from '../core/step.js'

/** A game, and where it has got to. A `Run` is a moment that also knows its past. */
export interface Moment<W> {
  readonly game: Game<W>
  readonly seed: number
  readonly world: W
}

/** How to get from one moment to the next. `M` is the type of the moments. */
export interface Fold<W, M extends Moment<W> = Moment<W>> {
  start(game: Game<W>, seed: number): M
  /** An event as this fold will keep it. It throws a sentence for one that cannot be kept. */
  admit?(event: GameEvent): GameEvent
  advance(input: Input, moment: M): M
}

/** The fold that remembers nothing, which is all that `play` needs. */
export const forgetfulFold = <W>(): Fold<W> => ({
  start: (game, seed) => ({ game, seed, world: game.init(seed) }),
  advance: (input, moment) => ({ ...moment, world: step(moment.game, input, moment.world) }),
})
