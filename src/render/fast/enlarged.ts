// A software canvas copies pixels several times faster than it scales them. Upright pixel art lands on whole pixels, so
// a copy at its size on the canvas gives just the same result.

import { entryIn } from '../../core/collections.js'
import type { Shape } from '../../core/picture/picture.js'
import type { Context, Host } from '../host.js'
import { paintSprite } from '../paint-image.js'
import { isSnapped, placeSprite, sectionOf, sizeOf } from '../sprite-layout.js'
import { isSprite } from '../sprite.js'
import type { Pen } from '../pen.js'

const maxPixels = 16_000_000
const pixelsPerEntry = 2000

/** A size that comes fewer times than this, as in a zoom, is not worth a copy. */
const usesBeforeCopying = 4

/** Gives a function that paints a shape from a copy if it can, and says whether it did. */
export function createEnlarger(host: Host): (context: Context, shape: Shape, pen: Pen) => boolean {
  let copies = new WeakMap<object, Map<string, Context | number>>()
  let pixels = 0
  return (context, shape, pen) => {
    if (!isSprite(shape) || !isSnapped(shape, pen)) return false
    const source = shape.kind === 'image' ? host.imageAt(shape.url) : shape.bitmap
    const size = sizeOf(shape)
    const { a, b, c, d, e, f } = placeSprite(shape, pen)
    const width = Math.round(Math.abs(a * size[0] + c * size[1]))
    const height = Math.round(Math.abs(b * size[0] + d * size[1]))
    if (!source || width * height === 0 || width * height > maxPixels / 2) return false
    if (pixels > maxPixels) [copies, pixels] = [new WeakMap(), 0]

    const section = sectionOf(shape)
    // One number for each way of turning and mirroring.
    const turn = Math.sign(a) + 3 * Math.sign(b) + 9 * Math.sign(c) + 27 * Math.sign(d)
    const key = `${width} ${height} ${turn} ${section ? `${section.pos[0]} ${section.pos[1]} ${section.size[0]} ${section.size[1]}` : ''}`
    const known = entryIn(copies, source, () => new Map())
    let copy = known.get(key) ?? 0
    if (typeof copy === 'number') {
      if (copy === 0) pixels += pixelsPerEntry
      known.set(key, copy + 1)
      if (copy < usesBeforeCopying) return false
      known.set(key, (copy = host.createContext(width, height, { willReadFrequently: true })))
      paintSprite(copy, shape, { a, b, c, d, e: width / 2, f: height / 2 }, host)
      pixels += width * height
    }
    context.resetTransform()
    context.globalAlpha = pen.opacity
    context.drawImage(copy.canvas, e - width / 2, f - height / 2)
    return true
  }
}
