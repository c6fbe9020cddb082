import type { Bitmap, Picture, Rectangle } from './picture.js'
import type { Point } from '../geometry/point.js'

/** Gloss's name for a `Bitmap`. */
export type BitmapData = Bitmap

/** How raw bytes are laid out: which row comes first, and the order of each pixel's four bytes. */
export type BitmapFormat = {
  readonly rowOrder: 'TopToBottom' | 'BottomToTop'
  readonly pixelFormat: 'PxRGBA' | 'PxABGR'
}

/**
 * A bitmap from bytes: red, green, blue and alpha for each pixel, top row first. The bytes are copied.
 * @example scale(40, 40, bitmap(bitmapOfPixels(2, 1, [255, 0, 0, 255, 0, 0, 255, 255])))
 */
export function bitmapOfPixels(width: number, height: number, rgba: ArrayLike<number>): Bitmap {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 0)) {
    throw new Error(`A bitmap cannot be ${width} by ${height}; give it whole numbers of pixels.`)
  }
  if (rgba.length !== width * height * 4) {
    throw new Error(
      `A ${width} by ${height} bitmap needs ${width * height * 4} bytes, not ${rgba.length}; give four for each pixel.`,
    )
  }
  return { width, height, rgba: new Uint8ClampedArray(rgba) }
}

/** A bitmap from bytes in any of Gloss's formats. `cache` is accepted and ignored: caches here look after themselves. */
export function bitmapDataOfByteString(
  width: number,
  height: number,
  format: BitmapFormat,
  bytes: ArrayLike<number>,
  _cache?: boolean,
): Bitmap {
  const stored = bitmapOfPixels(width, height, bytes).rgba
  const rgba = new Uint8ClampedArray(stored.length)
  const rowBytes = width * 4
  for (let row = 0; row < height; row++) {
    const from = (format.rowOrder === 'TopToBottom' ? row : height - 1 - row) * rowBytes
    rgba.set(stored.subarray(from, from + rowBytes), row * rowBytes)
  }
  if (format.pixelFormat === 'PxABGR') for (let at = 0; at < rgba.length; at += 4) rgba.subarray(at, at + 4).reverse()
  return { width, height, rgba }
}

/** A picture of bytes in any of Gloss's formats. */
export const bitmapOfByteString = (
  width: number,
  height: number,
  format: BitmapFormat,
  bytes: ArrayLike<number>,
  cache?: boolean,
): Picture => bitmap(bitmapDataOfByteString(width, height, format, bytes, cache))

/** A bitmap's width and height in pixels. */
export const bitmapSize = ({ width, height }: Bitmap): Point => [width, height]

/** A picture of a bitmap: centred, one unit for each pixel, unsmoothed, and not tinted by `color`. */
export const bitmap = (pixels: Bitmap): Picture => ({ kind: 'bitmap', bitmap: pixels })

/** A centred picture of part of a bitmap, such as one sprite of a sheet. `pos` counts from the top left. */
export const bitmapSection = (section: Rectangle, pixels: Bitmap): Picture => ({
  kind: 'bitmapSection',
  section,
  bitmap: pixels,
})
