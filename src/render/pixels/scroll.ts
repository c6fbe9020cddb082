// When a whole picture slides by whole pixels, the last frame is moved along and only the new edges are painted.

import type { Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import { isSound } from '../faults.js'
import { applyNode, type Pen } from '../pen.js'
import { boxOf, hasArea, type Box } from '../fast/box.js'
import type { Pixels } from './pixels.js'
import { sameNode } from '../fast/same-node.js'

/** How many pixels a picture has slid, if it is the same one under other translations and they come to whole pixels. */
export function findSlide(before: Picture, after: Picture, root: Pen): Point | undefined {
  const from = { ...root }
  const to = { ...root }
  let a = before
  let b = after
  while (a !== b) {
    if (!isSound(a) || !isSound(b) || !('picture' in a && 'picture' in b) || a.kind === 'clip') return undefined
    if (!sameNode(a, b) && (a.kind !== 'translate' || b.kind !== 'translate')) return undefined
    applyNode(a, from)
    applyNode(b, to)
    a = a.picture
    b = b.picture
  }
  const right = Math.round(to.e - from.e)
  const down = Math.round(to.f - from.f)
  const isWhole = Math.abs(to.e - from.e - right) < 1e-10 && Math.abs(to.f - from.f - down) < 1e-10
  return isWhole && (right !== 0 || down !== 0) ? [right, down] : undefined
}

/** Moves the pixels, and gives the strips that are left to paint. */
export function scroll({ data, width }: Pixels, whole: Box, [right, down]: Point): readonly Box[] {
  const { maxX, maxY } = whole
  if (Math.abs(right) >= maxX || Math.abs(down) >= maxY) return [whole]
  // What runs off the end of one row lands in the strip at the start of the next.
  const offset = down * width + right
  data.copyWithin(Math.max(0, offset), Math.max(0, -offset))
  const side = right > 0 ? boxOf(0, 0, right, maxY) : boxOf(maxX + right, 0, maxX, maxY)
  const end = down > 0 ? boxOf(0, 0, maxX, down) : boxOf(0, maxY + down, maxX, maxY)
  return [side, end].filter(hasArea)
}
