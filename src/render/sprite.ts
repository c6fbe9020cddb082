import type { Shape } from '../core/picture/picture.js'
import type { Point } from '../core/geometry/point.js'

/** A shape that is made of pixels. */
export type Sprite = Extract<Shape, { kind: 'bitmap' | 'bitmapSection' | 'image' }>

export const isSprite = (shape: Shape): shape is Sprite => 'bitmap' in shape || 'url' in shape

export const sizeOf = (sprite: Sprite): Point =>
  'size' in sprite
    ? sprite.size
    : 'section' in sprite
      ? sprite.section.size
      : [sprite.bitmap.width, sprite.bitmap.height]
