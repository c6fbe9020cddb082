// Pixels in memory, and rectangles written straight into them, which for small ones is quicker than a call to the canvas.

import type { Color } from '../../core/picture/color.js'
import { toByte } from '../css.js'
import type { Box } from '../fast/box.js'
import { tieBreak } from '../snap.js'

/** Opaque pixels, one number each with red in the lowest byte, and the whole-pixel box that may be written to. */
export type Pixels = { readonly data: Int32Array; readonly width: number; clip: Box }

/** The share of a pixel that a shape covers runs from 0 to this, so that it divides with a shift. */
export const whole = 256

/** Ink is a colour like a pixel, with its alpha in the highest byte and already multiplied into the other three. */
const inkOfBytes = (red: number, green: number, blue: number, alpha: number): number =>
  (alpha << 24) |
  (((blue * alpha) / 255 + 0.5) << 16) |
  (((green * alpha) / 255 + 0.5) << 8) |
  ((red * alpha) / 255 + 0.5)

export const inkOf = ({ r, g, b, a }: Color, opacity: number): number =>
  inkOfBytes(toByte(r), toByte(g), toByte(b), (toByte(a) * opacity + 0.5) | 0)

/** Turns an image's bytes into ink. */
export function inksOf(rgba: Uint8ClampedArray): Int32Array {
  const inks = new Int32Array(rgba.length / 4)
  for (let at = 0; at < rgba.length; at += 4)
    inks[at / 4] = inkOfBytes(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!, rgba[at + 3]!)
  return inks
}

/** A share of some ink. Every other byte lies far enough from the next for one multiplication to do two. */
export function thinned(ink: number, share: number): number {
  return ((Math.imul(ink & 0xff00ff, share) >>> 8) & 0xff00ff) | (Math.imul((ink >>> 8) & 0xff00ff, share) & 0xff00ff00)
}

/** Ink over a pixel. It rounds as a software canvas does, which shows in a tall stack of faint shapes. */
export function blend(under: number, ink: number): number {
  const rest = 256 - (ink >>> 24)
  const redBlue = (Math.imul(under & 0xff00ff, rest) >>> 8) & 0xff00ff
  return (ink + (redBlue | (Math.imul((under >>> 8) & 0xff00ff, rest) & 0xff00ff00))) | 0
}

/** A coordinate in 256ths of a pixel. Sums of those are exact, so a shape comes out the same wherever it is moved. */
export const quantised = (coordinate: number): number => Math.floor(coordinate * whole + 0.5 + tieBreak) / whole

/** From about here on, the call to `fill` costs less than the loop that it saves. */
const longSpan = 48

/** Blends ink over `count` pixels that lie `step` apart: along a row, or down a column. */
function blendRun(data: Int32Array, at: number, count: number, step: number, ink: number): void {
  // What lies under a run is mostly one colour too, so the last blend is used again. No opaque pixel is 0.
  let under = 0
  let blended = 0
  for (; count > 0; count = (count - 1) | 0, at = (at + step) | 0) {
    if (data[at] !== under) blended = blend((under = data[at]!), ink)
    data[at] = blended
  }
}

/** Puts ink on `count` pixels along a row. */
export function fillRow(data: Int32Array, at: number, count: number, ink: number): void {
  const end = at + count
  if (ink >>> 24 < 255) return blendRun(data, at, count, 1, ink)
  if (count >= longSpan) return void data.fill(ink, at, end)
  if (count < 4) for (; at < end; at++) data[at] = ink
  // Four at a time; the last four may overlap those before.
  else for (const last = end - 4; at < end; at += 4) fillFour(data, at < last ? at : last, ink)
}

function fillFour(data: Int32Array, at: number, pixel: number): void {
  data[at + 3] = pixel
  data[at + 2] = pixel
  data[at + 1] = pixel
  data[at] = pixel
}

/** Fills some rows between two edges, which are in 256ths of a pixel. */
function fillBand({ data, width }: Pixels, top: number, rows: number, left: number, right: number, ink: number): void {
  const first = (left + 255) >> 8
  const count = (right >> 8) - first
  const at = top * width + first
  const leftShare = Math.min(right, first << 8) - left
  const rightShare = count < 0 ? 0 : right & 255
  if (leftShare > 0) blendRun(data, at - 1, rows, width, thinned(ink, leftShare))
  if (rightShare > 0) blendRun(data, at + count, rows, width, thinned(ink, rightShare))
  if (count === width) fillRow(data, at, rows * width, ink)
  else for (let row = 0; row < rows; row++) fillRow(data, at + row * width, count, ink)
}

/** An edge, kept between two others, in 256ths of a pixel. */
const edgeAt = (value: number, low: number, high: number): number =>
  ((value < low ? low : value > high ? high : value) * 256 + 0.5 + tieBreak) | 0

/** Fills a box. A pixel that its edge crosses is blended by the share that is covered. */
export function fillBox(pixels: Pixels, box: Box, ink: number): void {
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
  if (topShare > 0) fillBand(pixels, first - 1, 1, left, right, thinned(ink, topShare))
  if (rows > 0) fillBand(pixels, first, rows, left, right, ink)
  if (bottomShare > 0) fillBand(pixels, first + rows, 1, left, right, thinned(ink, bottomShare))
}
