import { assumedScreenSize, type Display } from '../../core/display.js'
import type { Point } from '../../core/geometry/point.js'

/** The size that a `fullScreen` display has now. Without a page it is 800 by 600. */
export const getScreenSize = (): Point =>
  typeof document === 'undefined' ? assumedScreenSize : [innerWidth, innerHeight]

/** The size that a display has now. */
export const sizeOfDisplay = (display: Display): Point =>
  display.kind === 'fullScreen' ? getScreenSize() : display.size
