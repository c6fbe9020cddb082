import type { Game } from '../core/game.js'
import { step, type Input } from '../core/step.js'

/** A game, and where it has got to. */
export interface Moment<W> {
  readonly game: Game<W>
  readonly seed: number
  readonly world: W
}

/** How a host moves from one moment to the next. The timeline's fold also remembers the way. */
export interface Fold<W> {
  start(game: Game<W>, seed: number): Moment<W>
  advance(input: Input, moment: Moment<W>): Moment<W>
}

/** The fold that remembers nothing. */
export const forgetfulFold = <W>(): Fold<W> => ({
  start: (game, seed) => ({ game, seed, world: game.init(seed) }),
  advance: (input, moment) => ({ ...moment, world: step(moment.game, input, moment.world) }),
})
