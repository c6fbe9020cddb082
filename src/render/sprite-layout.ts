// How large a sprite is, which part of its image it shows, and where it lands. Every painter goes by these.

import type { Point } from '../core/geometry/point.js'
import type { Rectangle } from '../core/picture/picture.js'
import type { Matrix } from './pen.js'
import { isUpright, snap } from './snap.js'
import type { Sprite } from './sprite.js'

export function sizeOf(sprite: Sprite): Point {
  if (sprite.kind === 'image') return sprite.size
  return sprite.kind === 'bitmap' ? [sprite.bitmap.width, sprite.bitmap.height] : sprite.section.size
}

/** The part of its image that a sprite shows, unless it shows all of it. */
export const sectionOf = (sprite: Sprite): Rectangle | undefined =>
  sprite.kind === 'bitmap' ? undefined : sprite.section

export const isSmooth = (sprite: Sprite): boolean => sprite.kind === 'image' && sprite.smooth

/** Pixel art that stands upright is drawn on whole pixels. */
export const isSnapped = (sprite: Sprite, matrix: Matrix): boolean => !isSmooth(sprite) && isUpright(matrix)

/** The transform that draws an upright, centred box with each side on the nearest line between pixels. */
function snapBox({ a, b, c, d, e, f }: Matrix, size: Point): Matrix {
  const across = Math.abs(a * size[0] + c * size[1])
  const down = Math.abs(b * size[0] + d * size[1])
  const left = snap(e - across / 2)
  const right = snap(e + across / 2)
  const top = snap(f - down / 2)
  const bottom = snap(f + down / 2)
  const x = (right - left) / across || 0
  const y = (bottom - top) / down || 0
  return { a: a * x, b: b * y, c: c * x, d: d * y, e: (left + right) / 2, f: (top + bottom) / 2 }
}

/** The transform that a sprite is drawn under. */
export const placeSprite = (sprite: Sprite, matrix: Matrix): Matrix =>
  isSnapped(sprite, matrix) ? snapBox(matrix, sizeOf(sprite)) : matrix
