import { assumedScreenSize } from '../core/display.js'
import type { Point } from '../core/geometry/point.js'
import { inputsOf, send, type Run } from './run.js'

/** The size of the display at a run's position. For a `fullScreen` game, that is its latest `resize`. */
export function screenSizeOf<W>(run: Run<W>): Point {
  if (run.game.display.kind !== 'fullScreen') return run.game.display.size
  let size = assumedScreenSize
  for (const input of inputsOf(run, 0, run.position))
    if (typeof input !== 'number' && input.kind === 'resize') size = input.size
  return size
}

/** A new run as a host begins it: a `fullScreen` game is first told its size. */
export const withFirstResize = <W>(run: Run<W>, size: Point = assumedScreenSize): Run<W> =>
  run.game.display.kind === 'fullScreen' ? send({ kind: 'resize', size }, run) : run
