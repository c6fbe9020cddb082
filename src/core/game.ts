import type { Option } from 'fp-ts/lib/Option.js'
import type { Color } from './picture/color.js'
import type { Display } from './display.js'
import type { Effect } from './effect.js'
import type { GameEvent } from './event.js'
import type { Json } from './decode/json.js'
import type { Picture } from './picture/picture.js'

/** A whole game as one value. `W` is the type of its world: everything that can change. */
export interface Game<W> {
  readonly name: string
  /** What a recording needs to make this game again. */
  readonly options?: Json
  readonly display: Display
  readonly background: Color
  /** Updates a second. With 0 there are none, and only events change the world. */
  readonly fps: number
  /** The first world. The same seed must give the same world. */
  init(seed: number): W
  render(world: W): Picture
  handle(event: GameEvent, world: W): W
  /** The world a moment later. `seconds` is always exactly `1 / fps`. */
  update(seconds: number, world: W): W
  /** What to do when a run begins, and again when a saved run resumes. */
  startEffects?(world: W): readonly Effect[]
  /** What to do about a step. It is asked after every live step, and nothing it asks for happens in a replay. */
  effects?(before: W, after: W): readonly Effect[]
  /** How the game ended, once it has. */
  outcome?(world: W): Option<Outcome>
  /** The world as text, for the REPL and screen readers. */
  describe?(world: W): string
  /** One short sentence on the latest news. A screen reader speaks it each time it changes. */
  announce?(world: W): string
  /** `true`, or what is wrong with the world. The fuzzer asks after every step. */
  invariant?(world: W): boolean | string
  /** Buttons for the host to show beside the game. */
  commands?(world: W): readonly Command[]
  /** Slow pure functions, by name, for `request` to run. */
  readonly jobs?: Jobs
  /** Whether holding a finger still counts as the right button. */
  readonly longPress?: boolean
  /**
   * Whether to draw between the last two worlds, so that motion is even at any refresh rate. What moves is then drawn
   * up to one update late. Worlds and recordings stay the same.
   */
  readonly smooth?: boolean
}

/** How a game ended. */
export type Outcome = {
  readonly won: boolean
  readonly score: number | bigint
  readonly better: 'higher' | 'lower'
  /** Whether the score may enter a table of best scores. */
  readonly ranked: boolean
}

/** A toolbar button. Pressing it sends the game a message with this name. */
export type Command = {
  readonly name: string
  readonly label: string
  /** The key that does the same, shown as a reminder. The game handles the key itself. */
  readonly key?: string
  readonly disabled?: boolean
  /** Makes the button a switch, and says whether it is on. */
  readonly pressed?: boolean
}

/** Slow pure functions, by name. Each takes and gives JSON, so that it can run on another thread. */
export type Jobs = { readonly [name: string]: (value: Json) => Json }

const makeFromSeed = Symbol.for('sheen.seeded')

/** A first world that depends on the run's seed. */
export type Seeded<W> = { readonly [makeFromSeed]: (seed: number) => W }

/**
 * Gives `play` a first world made from a seed, so that each run differs and each can be replayed.
 * @example const start = seeded((seed) => ({ rng: makeRng(seed), score: 0 }))
 */
export const seeded = <W>(make: (seed: number) => W): Seeded<W> => ({ [makeFromSeed]: make })

/**
 * A first world: `W`, or `seeded((seed) => W)`. The other branch only steers inference, so that a first world of 0
 * means that worlds are numbers, and not that every world is 0. An overload would bury each mistake in `play`'s
 * arguments under "No overload matches this call".
 */
export type FirstWorld<W> = [W] extends [never] ? NumberOf<W> | NoInfer<W | Seeded<W>> : W | Seeded<W>

/** Only a number has `toFixed`, and its parameter tells TypeScript that `W` may be any `number`. */
type NumberOf<W> = { toFixed(digits?: W): string }

const isSeeded = <W>(world: W | Seeded<W>): world is Seeded<W> => makeFromSeed in Object(world)

/** The first world for a seed, whether or not it depends on the seed. */
export const worldForSeed = <W>(world: W | Seeded<W>, seed: number): W =>
  isSeeded(world) ? world[makeFromSeed](seed) : world
