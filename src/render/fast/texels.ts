// Where a sprite's own pixels land on the canvas, for the painters that place them without a canvas's help.

import { placeSprite, sectionOf, sizeOf } from '../sprite-layout.js'
import type { Sprite } from '../sprite.js'
import type { Matrix } from '../pen.js'
import type { Box } from './box.js'

/** A transform from an image's pixels to the canvas's, and the part of the image that is drawn. */
type Texels = Matrix & Box

/** It starts with fractions, so that an engine lays it out for those once and for all. */
const placed: Texels = { a: 0.5, b: 0.5, c: 0.5, d: 0.5, e: 0.5, f: 0.5, minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 }

/** Places a sprite whose image has this width and height. The answer lasts until the next call. */
export function placeTexels(sprite: Sprite, matrix: Matrix, width: number, height: number): Texels {
  const size = sizeOf(sprite)
  const { a, b, c, d, e, f } = placeSprite(sprite, matrix)
  const section = sectionOf(sprite)
  const across = section ? Math.abs(section.size[0]) : width
  const down = section ? Math.abs(section.size[1]) : height
  const middleX = section ? section.pos[0] + section.size[0] / 2 : width / 2
  const middleY = section ? section.pos[1] + section.size[1] / 2 : height / 2
  const zoomX = Math.abs(size[0]) / across
  // An image's y axis points down.
  const zoomY = -Math.abs(size[1]) / down
  placed.a = a * zoomX
  placed.b = b * zoomX
  placed.c = c * zoomY
  placed.d = d * zoomY
  placed.e = e - placed.a * middleX - placed.c * middleY
  placed.f = f - placed.b * middleX - placed.d * middleY
  placed.minX = Math.max(0, middleX - across / 2)
  placed.minY = Math.max(0, middleY - down / 2)
  placed.maxX = Math.min(width, middleX + across / 2)
  placed.maxY = Math.min(height, middleY + down / 2)
  return placed
}

let lastUrl = ''
let lastKind: 'svg' | 'unknown' | 'pixels' = 'pixels'

/** Whether an image is drawn afresh at each size, as an SVG is, and so has no pixels of its own to copy. */
export function mayBeVector(sprite: Sprite): boolean {
  if (sprite.kind !== 'image' || sprite.section) return false
  if (sprite.url !== lastUrl) {
    lastUrl = sprite.url
    lastKind = /^data:image\/svg|^(?!data:).*\.svg/i.test(lastUrl)
      ? 'svg'
      : lastUrl.startsWith('blob:')
        ? 'unknown'
        : 'pixels'
  }
  return lastKind === 'svg' || (lastKind === 'unknown' && sprite.smooth)
}
