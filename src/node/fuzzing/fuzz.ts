// The timeline's search, with a host to watch it. A page loads this too, so Node's modules are asked for, not imported.

import type * as O from 'fp-ts/lib/Option.js'
import type { Game } from '../../core/game.js'
import { watchImpureCalls } from '../../runtime/impure-calls.js'
import {
  searchWith,
  type Exploration,
  type FuzzFailure,
  type FuzzOptions,
  type SearchOptions,
} from '../../timeline/fuzz/fuzz.js'
import type { CodeProbes, FuzzHost } from '../../timeline/fuzz/lab.js'

/** Only Node can interrupt a loop from the same thread. */
function createWatchdog(): FuzzHost['within'] {
  const vm = globalThis.process?.getBuiltinModule?.('node:vm')
  if (!vm) return (_milliseconds, work) => (work(), true)
  const script = new vm.Script('work()')
  const context = vm.createContext({})
  return (timeout, work) => {
    try {
      script.runInContext(Object.assign(context, { work }), { timeout })
      return true
    } catch (thrown) {
      if (Object(thrown).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false
      throw thrown
    }
  }
}

/** A search, with all that a tool may add to it and learn from it. */
export function search<W>(
  game: Game<W>,
  options: SearchOptions<W>,
  code?: CodeProbes,
): ReturnType<typeof searchWith<W>> {
  let impureCall: Error | undefined
  const host: FuzzHost = {
    clock: performance.now.bind(performance),
    within: createWatchdog(),
    takeImpureCall() {
      const call = impureCall
      impureCall = undefined
      return call
    },
    code,
  }
  const stopWatching = watchImpureCalls((call) => (impureCall ??= call))
  try {
    return searchWith(host, game, options)
  } finally {
    stopWatching()
  }
}

/**
 * Plays a game, going on from each world that reached something new, until something throws or never ends, the
 * invariant breaks, a world or a picture holds NaN, a world is mutated, or a function is impure. No effect is run, but
 * `preload` is answered, and a game that asks for text or gamepads gets them.
 * @example const isSound = <W>(game: Game<W>): boolean => fuzz(game, { seed: 1, runs: 10, steps: 200 })._tag === 'None'
 */
export const fuzz = <W>(game: Game<W>, options: FuzzOptions = {}): O.Option<FuzzFailure> =>
  search(game, options).failure

/**
 * Like `fuzz`, but it also says what it covered, and it stops with a short recording at a world that meets the `goal`.
 * @example const wayToTen = (game: Game<number>) => explore(game, { goal: (score) => score >= 10 }).reached
 */
export function explore<W>(
  game: Game<W>,
  options: FuzzOptions & { readonly goal?: (world: W) => boolean } = {},
): Exploration {
  const { find: _find, ...exploration } = search(game, options)
  return exploration
}
