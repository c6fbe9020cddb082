import type { Point } from './geometry/point.js'

/** Where a game appears, and how much of the plane it shows. */
export type Display =
  | { readonly kind: 'window'; readonly title: string; readonly size: Point }
  | { readonly kind: 'fitted'; readonly title: string; readonly size: Point }
  | { readonly kind: 'element'; readonly element: object | null; readonly size: Point }
  | { readonly kind: 'fullScreen' }

/**
 * A canvas of a fixed size in the middle of the page, under this title. It shrinks only if it would not fit.
 * Gloss's third argument, a position on the desktop, is accepted and ignored.
 */
export const inWindow = (title: string, size: Point, _position?: Point): Display => ({ kind: 'window', title, size })

/** A field of a fixed size, scaled up or down to the room there is. The game sees the same coordinates everywhere. */
export const fitted = (title: string, size: Point): Display => ({ kind: 'fitted', title, size })

/** A canvas of a fixed size inside an element of your page. If the element is a canvas, the game draws on it. */
export const inElement = (element: object | null, size: Point): Display => ({ kind: 'element', element, size })

/** All the room there is. The game's first event is a `resize`, and another follows each change. */
export const fullScreen: Display = { kind: 'fullScreen' }

/** The size that hosts without a screen give to a `fullScreen` game. */
export const assumedScreenSize: Point = [800, 600]
