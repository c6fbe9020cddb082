import * as O from 'fp-ts/lib/Option.js'
import type { Game } from '../../core/game.js'
import { makeRng, randomInt, randomList, type Rng } from '../../core/world/random.js'
import { recordScript, type Recording } from '../recording.js'
import { actionsOfPlayer } from './player.js'
import { cutAt, shrink, type Action, type Repro } from './shrink.js'
import { CheckedRun } from './checked-run.js'

/** How much to fuzz. Every field may be left out. */
export type FuzzOptions = {
  /** The same seed plays the same runs; 1 by default. */
  readonly seed?: number
  /** How many runs to play; 30 by default. */
  readonly runs?: number
  /** How many inputs each run gets, counting a whole wait as one; 300 by default. */
  readonly steps?: number
  /** Called after each run that finds nothing, with how many are done. */
  readonly onProgress?: (runsDone: number) => void
}

/** A bug, and the few inputs that cause it. The recording's last step is the one at fault. */
export type FuzzFailure = { readonly message: string; readonly recording: Recording }

/**
 * Plays a game at random, as a person might, until something throws, the invariant breaks, a picture holds NaN, a world
 * is mutated, or one step gives two worlds. No effect is run, but `preload` is answered, and a game that asks for
 * text or gamepads gets them.
 * @example const isSound = <W>(game: Game<W>): boolean => fuzz(game, { seed: 1, runs: 10, steps: 200 })._tag === 'None'
 */
export function fuzz<W>(
  game: Game<W>,
  { seed = 1, runs = 30, steps = 300, onProgress }: FuzzOptions = {},
): O.Option<FuzzFailure> {
  let rng = makeRng(seed)
  for (let done = 1; done <= runs; done++) {
    const [[gameSeed = 0, playerSeed = 0], next] = randomList(2, randomInt(0, 0xffff_ffff), rng)
    rng = next
    const found = playOnce(game, gameSeed, makeRng(playerSeed), steps)
    if (found) {
      const { actions, bug } = shrink(game, gameSeed, found)
      const script = actions.map((action) => action.input)
      return O.some({ message: bug.message, recording: recordScript(game, gameSeed, script) })
    }
    onProgress?.(done)
  }
  return O.none
}

function playOnce<W>(game: Game<W>, seed: number, rng: Rng, steps: number): Repro | undefined {
  const run = new CheckedRun(game, seed)
  const player = actionsOfPlayer(game, run, rng)
  const actions: Action[] = []
  while (!run.bug && actions.length < steps) {
    const action = player.next().value
    actions.push(action)
    run.play(action.input)
  }
  return run.bug && { actions: cutAt(run.steps, actions), bug: run.bug }
}
