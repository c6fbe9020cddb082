// Each edge notes how much it changes the covered share of the pixels that it crosses. Adding those up along a row then
// gives every pixel's share exactly.

import type { Path } from '../../core/geometry/point.js'
import type { Box } from '../fast/box.js'
import { blend, quantised, thinned, whole, type Pixels } from './pixels.js'

/** The longest side of a polygon's box, in pixels. */
export const maxPolygonSide = 256
const changes = new Float32Array((maxPolygonSide + 5) ** 2)

/** Notes a piece of an edge that stays in one row, and goes `drop` down it. */
function notePiece(rowStart: number, from: number, to: number, drop: number): void {
  for (let column = from | 0, x = from; ; x = ++column) {
    const end = Math.min(to, column + 1)
    const part = to - from > 1e-9 ? (drop * (end - x)) / (to - from) : drop
    const middle = (x + end) / 2 - column
    changes[rowStart + column]! += part * (1 - middle)
    changes[rowStart + column + 1]! += part * middle
    if (to - end <= 1e-9) return
  }
}

function noteEdge(topX: number, top: number, bottomX: number, bottom: number, sign: number, stride: number): void {
  const slope = (bottomX - topX) / (bottom - top)
  for (let row = top | 0; row < bottom; row++) {
    const from = Math.max(top, row)
    const to = Math.min(bottom, row + 1)
    const start = topX + (from - top) * slope
    const end = topX + (to - top) * slope
    notePiece(row * stride, Math.min(start, end), Math.max(start, end), sign * (to - from))
  }
}

/** Fills a polygon by the even-odd rule. Its corners are in pixels, and inside `box`. */
export function fillPolygon({ data, width, clip }: Pixels, corners: Path, box: Box, ink: number): void {
  const left = (Math.floor(box.minX) - 1) | 0
  const top = (Math.floor(box.minY) - 1) | 0
  const stride = (Math.ceil(box.maxX) + 2 - left) | 0
  const bottom = Math.ceil(box.maxY) | 0
  for (let index = 0; index < corners.length; index++) {
    const from = corners[index]!
    const to = corners[(index + 1) % corners.length]!
    const fromX = quantised(from[0]) - left
    const fromY = quantised(from[1]) - top
    const toX = quantised(to[0]) - left
    const toY = quantised(to[1]) - top
    if (fromY < toY) noteEdge(fromX, fromY, toX, toY, 1, stride)
    else if (toY < fromY) noteEdge(toX, toY, fromX, fromY, -1, stride)
  }
  const first = Math.max(left, clip.minX) | 0
  const last = Math.min(left + stride, clip.maxX) | 0
  for (let row = Math.max(top, clip.minY) | 0; row < Math.min(bottom, clip.maxY); row++) {
    let winding = 0
    let thinInk = 0
    for (let column = left, note = (row - top) * stride; column < last; column++, note++) {
      if (changes[note] !== 0) {
        winding += changes[note]!
        const share = (Math.abs(winding) * whole + 0.501) & (2 * whole - 1)
        thinInk = thinned(ink, share > whole ? 2 * whole - share : share)
      }
      if (thinInk !== 0 && column >= first) data[row * width + column] = blend(data[row * width + column]!, thinInk)
    }
  }
  changes.fill(0, 0, (bottom - top) * stride)
}
