// Rectangles written straight into memory, which for small ones is quicker than a call to the canvas.

import type { Color } from '../../core/picture/color.js'
import { toByte } from '../css.js'
import { tieBreak, type Box } from './box.js'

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

/** Blends one colour over `count` pixels that lie `step` apart: along a row, or down a column. */
function blendRun(data: Int32Array, at: number, count: number, step: number, pixel: number, alpha: number): void {
  // What lies under a run is mostly one colour too, so the last blend is used again. No opaque pixel is 0.
  let under = 0
  let blended = 0
  for (; count > 0; count--) {
    if (data[at] !== under) blended = blend((under = data[at]!), pixel, alpha)
    data[at] = blended
    at += step
  }
}

function fillRow(data: Int32Array, at: number, count: number, pixel: number): void {
  const end = at + count
  if (count >= longSpan) return void data.fill(pixel, at, end)
  if (count < 4) for (; at < end; at++) data[at] = pixel
  // Four at a time; the last four may overlap those before.
  else for (const last = end - 4; at < end; at += 4) fillFour(data, at < last ? at : last, pixel)
}

function fillFour(data: Int32Array, at: number, pixel: number): void {
  data[at + 3] = pixel
  data[at + 2] = pixel
  data[at + 1] = pixel
  data[at] = pixel
}

/** Fills some rows between two edges, which are in 256ths of a pixel. */
function fillBand(
  { data, width }: Pixels,
  top: number,
  rows: number,
  left: number,
  right: number,
  pixel: number,
  alpha: number,
): void {
  const first = (left + 255) >> 8
  const count = (right >> 8) - first
  const at = top * width + first
  const leftShare = Math.min(right, first << 8) - left
  const rightShare = count < 0 ? 0 : right & 255
  if (leftShare > 0) blendRun(data, at - 1, rows, width, pixel, (alpha * leftShare) >> 8)
  if (rightShare > 0) blendRun(data, at + count, rows, width, pixel, (alpha * rightShare) >> 8)
  if (alpha === solid && count === width) data.fill(pixel, at, at + rows * width)
  else if (alpha === solid) for (let row = 0; row < rows; row++) fillRow(data, at + row * width, count, pixel)
  else for (let row = 0; row < rows; row++) blendRun(data, at + row * width, count, 1, pixel, alpha)
}

/** An edge, kept between two others, in 256ths of a pixel. */
const edgeAt = (value: number, low: number, high: number): number =>
  ((value < low ? low : value > high ? high : value) * 256 + 0.5 + tieBreak) | 0

/** Fills a box. A pixel that its edge crosses is blended by the share that is covered. */
export function fillBox(pixels: Pixels, box: Box, pixel: number, alpha: number): void {
  const { minX, minY, maxX, maxY } = pixels.clip
  const left = edgeAt(box.minX, minX, maxX)
  const right = edgeAt(box.maxX, minX, maxX)
  const top = edgeAt(box.minY, minY, maxY)
  const bottom = edgeAt(box.maxY, minY, maxY)
  if (left >= right || top >= bottom) return
  const first = (top + 255) >> 8
  const rows = (bottom >> 8) - first
  const topShare = Math.min(bottom, first << 8) - top
  const bottomShare = rows < 0 ? 0 : bottom & 255
  if (topShare > 0) fillBand(pixels, first - 1, 1, left, right, pixel, (alpha * topShare) >> 8)
  if (rows > 0) fillBand(pixels, first, rows, left, right, pixel, alpha)
  if (bottomShare > 0) fillBand(pixels, first + rows, 1, left, right, pixel, (alpha * bottomShare) >> 8)
}
