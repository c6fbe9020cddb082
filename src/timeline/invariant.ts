import { reasonOf } from '../core/errors/reason.js'
import type { Run } from './run.js'

/** A sentence, if the game's invariant is broken at a run's position. */
export function brokenInvariant<W>({ game, world, position }: Run<W>): string | undefined {
  const verdict = game.invariant?.(world) ?? true
  return verdict === true ? undefined : `The invariant is broken at step ${position}${verdict ? `: ${verdict}` : '.'}`
}

/** The same, with a sentence too if the invariant throws. `explain` may add where in the source that was. */
export function invariantProblem<W>(run: Run<W>, explain = reasonOf): string | undefined {
  try {
    return brokenInvariant(run)
  } catch (thrown) {
    return `The invariant threw: ${explain(thrown)}`
  }
}
