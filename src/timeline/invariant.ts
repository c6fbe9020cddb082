import type { Run } from './run.js'

/** A sentence, if the game's invariant is broken at a run's position. */
export function brokenInvariant<W>({ game, world, position }: Run<W>): string | undefined {
  const verdict = game.invariant?.(world) ?? true
  return verdict === true ? undefined : `The invariant is broken at step ${position}${verdict ? `: ${verdict}` : '.'}`
}
