// Rectangles and discs written straight into memory, which for small ones is quicker than a call to the canvas.

import type { Color } from '../../core/color.js'
import { toByte } from '../css.js'
import type { Box } from './box.js'

/** Opaque pixels, one number each with red in the lowest byte, and the whole-pixel box that may be written to. */
export type Pixels = { readonly data: Int32Array; readonly width: number; clip: Box }

/** Alphas here run from 0 to this, so that blending divides with a shift. */
export const solid = 256

export const opaquePixel = ({ r, g, b }: Color): number =>
  (255 << 24) | (toByte(b) << 16) | (toByte(g) << 8) | toByte(r)

/** One pixel over another. Red and blue lie far enough apart to be mixed by one multiplication. */
export function blend(under: number, over: number, alpha: number): number {
  const rest = solid - alpha
  const redBlue = (Math.imul(over & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, rest) + 0x800080) >>> 8
  const green = (Math.imul(over & 0xff00, alpha) + Math.imul(under & 0xff00, rest) + 0x8000) >>> 8
  return (255 << 24) | (redBlue & 0xff00ff) | (green & 0xff00)
}

/** From about here on, the call to `fill` costs less than the loop that it saves. */
const longSpan = 48

function fillSpan(data: Int32Array, from: number, to: number, pixel: number, alpha: number): void {
  if (alpha < solid) for (let at = from; at < to; at++) data[at] = blend(data[at]!, pixel, alpha)
  else if (to - from >= longSpan) data.fill(pixel, from, to)
  else for (let at = from; at < to; at++) data[at] = pixel
}

/** Fills a box. A pixel that its edge crosses is blended by the share that is covered. */
export function fillBox({ data, width, clip }: Pixels, box: Box, pixel: number, alpha: number): void {
  // Edges are in 256ths of a pixel.
  const left = (Math.max(box.minX, clip.minX) * 256 + 0.5) | 0
  const top = (Math.max(box.minY, clip.minY) * 256 + 0.5) | 0
  const right = (Math.min(box.maxX, clip.maxX) * 256 + 0.5) | 0
  const bottom = (Math.min(box.maxY, clip.maxY) * 256 + 0.5) | 0
  if (left >= right || top >= bottom) return
  const firstWhole = (left + 255) >> 8
  const endWhole = right >> 8
  const leftShare = Math.min(right, firstWhole << 8) - left
  const rightShare = endWhole < firstWhole ? 0 : right & 255
  for (let y = top >> 8; y << 8 < bottom; y++) {
    const rowAlpha = (alpha * (Math.min(bottom, (y + 1) << 8) - Math.max(top, y << 8))) >> 8
    const from = y * width + firstWhole
    const to = y * width + endWhole
    if (leftShare > 0) data[from - 1] = blend(data[from - 1]!, pixel, (rowAlpha * leftShare) >> 8)
    fillSpan(data, from, to, pixel, rowAlpha)
    if (rightShare > 0) data[to] = blend(data[to]!, pixel, (rowAlpha * rightShare) >> 8)
  }
}

/** Fills a disc. A pixel near its edge is blended by how far inside its centre is. */
export function fillDisc(
  { data, width, clip }: Pixels,
  x: number,
  y: number,
  radius: number,
  pixel: number,
  alpha: number,
): void {
  const outer = radius + 0.5
  const innerSquared = (radius - 0.5) * (radius - 0.5)
  const endRow = Math.min(clip.maxY, Math.ceil(y + radius)) | 0
  for (let row = Math.max(clip.minY, Math.floor(y - radius)) | 0; row < endRow; row++) {
    const rise = (row + 0.5 - y) * (row + 0.5 - y)
    const reach = Math.sqrt(Math.max(0, outer * outer - rise))
    const end = Math.min(clip.maxX, Math.ceil(x + reach - 0.5)) | 0
    for (let column = Math.max(clip.minX, Math.ceil(x - reach - 0.5)) | 0; column < end; column++) {
      const at = row * width + column
      const squared = (column + 0.5 - x) * (column + 0.5 - x) + rise
      if (squared > innerSquared) data[at] = blend(data[at]!, pixel, ((outer - Math.sqrt(squared)) * alpha) | 0)
      else data[at] = alpha === solid ? pixel : blend(data[at]!, pixel, alpha)
    }
  }
}
