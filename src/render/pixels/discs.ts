import { blend, fillRow, quantised, thinned, whole, type Pixels } from './pixels.js'

/** How much of a pixel is inside an edge, judged by how far inside the pixel's centre is. */
const shareAt = (depth: number): number => (depth >= 0.5 ? whole : depth <= -0.5 ? 0 : ((depth + 0.5) * whole) | 0)

/** Half the width of a circle, some way above or below its centre. */
const halfChord = (radius: number, down: number): number =>
  radius > Math.abs(down) ? Math.sqrt(radius * radius - down * down) : 0

/** Fills a ring between two radii, or a disc if the inner one is 0. */
export function fillRing(
  pixels: Pixels,
  exactX: number,
  exactY: number,
  outer: number,
  inner: number,
  ink: number,
): void {
  const { data, width, clip } = pixels
  const x = quantised(exactX) - 0.5
  const y = quantised(exactY) - 0.5
  const hole = inner > 0 ? inner : -1
  const bottom = Math.min(clip.maxY, Math.ceil(y + outer + 0.5)) | 0
  for (let row = Math.max(clip.minY, Math.ceil(y - outer - 0.5)) | 0; row < bottom; row++) {
    const down = row - y
    const reach = halfChord(outer + 0.5, down)
    // The middle of a row is all ink in a disc and all hole in a ring, so only its ends are measured.
    const plain = halfChord((inner > 0 ? inner : outer) - 0.5, down)
    const right = Math.min(clip.maxX, Math.ceil(x + reach)) | 0
    const plainFrom = Math.ceil(x - plain) | 0
    const plainTo = Math.min(right, Math.ceil(x + plain)) | 0
    for (let column = Math.max(clip.minX, Math.ceil(x - reach)) | 0; column < right; column++) {
      const at = row * width + column
      if (column >= plainFrom && column < plainTo) {
        if (inner <= 0) fillRow(data, at, plainTo - column, ink)
        column = plainTo - 1
      } else {
        const distance = Math.sqrt((column - x) * (column - x) + down * down)
        data[at] = blend(data[at]!, thinned(ink, shareAt(outer - distance) - shareAt(hole - distance)))
      }
    }
  }
}
