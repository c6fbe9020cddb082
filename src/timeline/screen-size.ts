import { assumedScreenSize } from '../core/display.js'
import type { Point } from '../core/geometry/point.js'
import { withPreloadsAnswered } from './preloads.js'
import { landmarksOf, send, type Run } from './run.js'

/** The size of the display at a run's position. For a `fullScreen` game, that is its latest `resize`. */
export function screenSizeOf<W>(run: Run<W>): Point {
  if (run.game.display.kind !== 'fullScreen') return run.game.display.size
  const resize = landmarksOf(run, run.position).findLast(({ event }) => event.kind === 'resize')?.event
  // A recording may claim any size, and a canvas must be able to have it.
  const isUsable = resize?.kind === 'resize' && resize.size.every((side) => side >= 1 && side <= 16_384)
  return isUsable ? resize.size : assumedScreenSize
}

/** A new run as a host begins it: a `fullScreen` game is first told its size, and a `preload` is answered. */
export const withFirstInputs = <W>(run: Run<W>, size: Point = assumedScreenSize): Run<W> =>
  withPreloadsAnswered(run.game.display.kind === 'fullScreen' ? send({ kind: 'resize', size }, run) : run)
