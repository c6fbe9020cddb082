import type { Shape } from '../core/picture/picture.js'

/** A shape that is made of pixels. */
export type Sprite = Extract<Shape, { kind: 'bitmap' | 'bitmapSection' | 'image' }>

export const isSprite = (shape: Shape): shape is Sprite => 'bitmap' in shape || 'url' in shape
