// A check holds no answers. It says what to look at, and passes when the student's program shows the same as the solution.

import type { GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { step } from '../../core/step.js'
import { show } from './show.js'

/** What was seen. Only `text` is compared; `svg` is there to be looked at. */
export type Sight = { readonly text: string; readonly svg?: string }

/** One thing to try. */
export type Trial = {
  /** What is tried, in words or as code. */
  readonly input: string
  /** How things stood before, such as a board. */
  readonly before?: string
  /** Shown under a difference: a legend, or a hint. */
  readonly note?: string
  /** Tries it. `isShown` says that someone will see the result, so an `svg` is worth making. */
  readonly look: (isShown?: boolean) => Sight
}

/** A lesson's checks by their titles. Each lists its trials, the smallest first. `Main` is what `main.ts` exports. */
export type Checks<Main, World = unknown> = {
  readonly [title: string]: (main: Main, game: Game<World>) => readonly Trial[]
}

/** What our own kinds of trial add to a sight. */
export type FullSight = Sight & {
  /** A picture's text without its lines, which is enough if the solution draws none. */
  readonly withoutLines?: string
  /** Code for the host to type-check, as no sandbox has TypeScript. */
  readonly code?: string
  /** For a step of a run: the inputs that led to it, and what the step before showed. */
  readonly story?: string
  readonly previous?: string
}

/** A trial that knows simpler ones like it, by their numbers from 0. Trials with the same `id` have the same input. */
export type Shrinkable = Trial & { readonly id?: string; readonly smaller?: (index: number) => Shrinkable | undefined }

/**
 * A trial that compares values, as `show` writes them. Text is compared as it is, so it can be a board or a fact in words.
 * @example value('Math.abs(-2)', () => Math.abs(-2)).look().text // => '2'
 */
export const value = (input: string, find: () => unknown, before?: string): Trial => ({
  input,
  before,
  look: () => ({ text: show(find()) }),
})

/** The world after some events. */
export const after = <W>(game: Game<W>, events: readonly GameEvent[], world: W = game.init(1)): W =>
  events.reduce((now, event) => step(game, event, now), world)

/**
 * A trial that passes if some code has no type error. In it, `Main` is what the student's `main.ts` exports.
 * @example const trial = compiles(`const mark: Main.Mark = { kind: 'boom' }`)
 */
export const compiles = (code: string): Trial => ({ input: code, look: (): FullSight => ({ text: '', code }) })
