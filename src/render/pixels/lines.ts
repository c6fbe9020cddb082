// A line's stretches overlap where they meet, so each pixel keeps the most that any covers, and is blended once.

import type { Point } from '../../core/geometry/point.js'
import { areaOf, hasArea, overlap, type Box } from '../fast/box.js'
import type { Hairline } from '../snap.js'
import { blend, quantised, thinned, whole, type Pixels } from './pixels.js'

/** How much of each pixel in a line's box is covered, by rows, and pairs of a place in that and one among the pixels. */
let shares = new Uint16Array(0)
let touched = new Int32Array(0)

/** Notes the pixels that a stretch covers, after `count` others, and gives the new count. */
function cover(
  width: number,
  clip: Box,
  from: Point,
  to: Point,
  reach: number,
  isSquare: boolean,
  count: number,
): number {
  const x = quantised(from[0]) - 0.5
  const y = quantised(from[1]) - 0.5
  const across = quantised(to[0]) - 0.5 - x
  const down = quantised(to[1]) - 0.5 - y
  const length = Math.sqrt(across * across + down * down)
  if (length === 0) return count
  const wayX = across / length
  const wayY = down / length
  const stride = (clip.maxX - clip.minX) | 0
  const firstSlot = -(clip.minY * stride + clip.minX) | 0
  const slope = down === 0 ? 0 : across / down
  const spread = Math.min(1e6, reach / Math.abs(wayY))
  const left = Math.ceil(Math.max(clip.minX, x + Math.min(0, across) - reach)) | 0
  const right = Math.floor(Math.min(clip.maxX - 1, x + Math.max(0, across) + reach)) | 0
  const bottom = Math.floor(Math.min(clip.maxY - 1, y + Math.max(0, down) + reach)) | 0
  for (let row = Math.ceil(Math.max(clip.minY, y + Math.min(0, down) - reach)) | 0; row <= bottom; row++) {
    const middle = x + (row - y) * slope
    const last = Math.min(right, Math.floor(middle + spread) | 0)
    for (let column = Math.max(left, Math.ceil(middle - spread) | 0); column <= last; column++) {
      const along = (column - x) * wayX + (row - y) * wayY
      let distance = Math.abs((column - x) * wayY - (row - y) * wayX)
      if (along < 0 || along > length) {
        const beyond = along < 0 ? -along : along - length
        distance = isSquare ? Math.max(distance, beyond) : Math.sqrt(distance * distance + beyond * beyond)
      }
      const share = Math.min(256, ((reach - distance) * 256) | 0)
      const slot = firstSlot + Math.imul(row, stride) + column
      if (share <= shares[slot]!) continue
      if (shares[slot] === 0) {
        touched[count++] = slot
        touched[count++] = Math.imul(row, width) + column
      }
      shares[slot] = share
    }
  }
  return count
}

/** Strokes a line whose points and width are in pixels, and which stays inside a box of whole ones. */
export function strokeLine(
  pixels: Pixels,
  { path, width: thickness, isSquare }: Hairline,
  box: Box,
  ink: number,
): void {
  const { data, width } = pixels
  const clip = overlap(box, pixels.clip)
  if (!hasArea(clip)) return
  if (shares.length < areaOf(clip)) {
    shares = new Uint16Array(2 * areaOf(clip))
    touched = new Int32Array(2 * shares.length)
  }
  // A line thinner than a pixel is drawn a pixel wide, and fainter.
  const strength = thinned(ink, (Math.min(1, thickness) * whole) | 0)
  const reach = Math.max(1, thickness) / 2 + 0.5
  let count = 0
  for (let index = 1; index < path.length; index++)
    count = cover(width, clip, path[index - 1]!, path[index]!, reach, isSquare, count)
  for (let index = 0; index < count; index += 2) {
    const at = touched[index + 1]!
    data[at] = blend(data[at]!, thinned(strength, shares[touched[index]!]!))
    shares[touched[index]!] = 0
  }
}
