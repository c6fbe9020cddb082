// Each edge notes how much it changes the covered share of the pixels that it crosses. Adding those up along a row then
// gives every pixel's share exactly.

import type { Path } from '../../core/geometry/point.js'
import type { Box } from '../fast/box.js'
import { blend, fillRow, quantised, thinned, type Pixels } from './pixels.js'

/** The longest side of a polygon's box, in pixels. */
export const maxPolygonSide = 256

/** In 65,536ths of a pixel, by rows, and the first and last column of each row that has any. */
const changes = new Int32Array((maxPolygonSide + 5) ** 2)
const firsts = new Int32Array(maxPolygonSide + 5)
const lasts = new Int32Array(maxPolygonSide + 5)

function noteEdge(topX: number, top: number, bottomX: number, bottom: number, sign: number, stride: number): void {
  const notes = changes
  const slope = (bottomX - topX) / (bottom - top)
  for (let row = top | 0, y = top, x = topX; y < bottom; row++) {
    const nextY = Math.min(bottom, row + 1)
    const nextX = topX + (nextY - top) * slope
    const from = Math.min(x, nextX)
    const to = Math.max(x, nextX)
    const drop = (sign * (nextY - y) * 65_536) | 0
    const last = to | 0
    let left = drop
    let column = from | 0
    firsts[row] = Math.min(firsts[row]!, column)
    lasts[row] = Math.max(lasts[row]!, last + 1)
    for (let start = from, at = Math.imul(row, stride) + column; column <= last; start = ++column, at++) {
      const end = column < last ? column + 1 : to
      const part = column < last ? ((drop * (end - start)) / (to - from)) | 0 : left
      const beyond = (part * ((start + end) / 2 - column)) | 0
      notes[at]! += part - beyond
      notes[at + 1]! += beyond
      left -= part
    }
    x = nextX
    y = nextY
  }
}

/** Adds up a row's changes, writes the pixels from `minX` up to `maxX`, and leaves the row clear. */
function writeRow(
  data: Int32Array,
  start: number,
  row: number,
  stride: number,
  minX: number,
  maxX: number,
  ink: number,
): void {
  const notes = changes
  const last = lasts[row]!
  const first = Math.imul(row, stride)
  let winding = 0
  for (let column = firsts[row]!; column <= last;) {
    winding = (winding + notes[first + column]!) | 0
    notes[first + column] = 0
    let end = column + 1
    while (end < last && notes[first + end] === 0) end++
    const share = ((Math.abs(winding) + 128) >> 8) & 511
    const from = Math.max(column, minX)
    const count = Math.min(end, maxX) - from
    const thinInk = thinned(ink, share > 256 ? 512 - share : share)
    if (count === 1) data[start + from] = blend(data[start + from]!, thinInk)
    else if (count > 1 && thinInk !== 0) fillRow(data, start + from, count, thinInk)
    column = end
  }
}

/** Fills a polygon by the even-odd rule. Its corners are in pixels, and inside `box`. */
export function fillPolygon({ data, width, clip }: Pixels, corners: Path, box: Box, ink: number): void {
  const left = (Math.floor(box.minX) - 1) | 0
  const top = (Math.floor(box.minY) - 1) | 0
  const stride = (Math.ceil(box.maxX) + 2 - left) | 0
  const bottom = Math.ceil(box.maxY) | 0
  firsts.fill(stride, 0, bottom - top + 1)
  lasts.fill(0, 0, bottom - top + 1)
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
  for (let row = top; row <= bottom; row++) {
    const maxX = row >= clip.minY && row < clip.maxY ? (clip.maxX - left) | 0 : 0
    writeRow(data, Math.imul(row, width) + left, row - top, stride, (clip.minX - left) | 0, maxX, ink)
  }
}
