import { blend, fillRow, quantised, thinned, type Pixels } from './pixels.js'

/** Half the width of a circle, some way above or below its centre. */
function halfChord(radius: number, down: number): number {
  return radius > Math.abs(down) ? Math.sqrt(radius * radius - down * down) : 0
}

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
  const hasHole = inner > 0
  const minX = clip.minX | 0
  const maxX = clip.maxX | 0
  const bottom = Math.min(clip.maxY, Math.ceil(y + outer + 0.5)) | 0
  for (let row = Math.max(clip.minY, Math.ceil(y - outer - 0.5)) | 0; row < bottom; row++) {
    const down = row - y
    const reach = halfChord(outer + 0.5, down)
    // The middle of a row is all ink in a disc and all hole in a ring, so only its ends are measured.
    const plain = halfChord((hasHole ? inner : outer) - 0.5, down)
    const start = Math.imul(row, width)
    const left = Math.max(minX, Math.ceil(x - reach) | 0)
    const right = Math.min(maxX, Math.ceil(x + reach) | 0)
    const plainFrom = Math.max(left, Math.ceil(x - plain) | 0)
    const plainTo = Math.max(plainFrom, Math.min(right, Math.ceil(x + plain) | 0))
    if (!hasHole) fillRow(data, start + plainFrom, plainTo - plainFrom, ink)
    for (
      let column = left === plainFrom ? plainTo : left;
      column < right;
      column = column + 1 === plainFrom ? plainTo : column + 1
    ) {
      // How much of a pixel is inside an edge is judged by how far inside its centre is.
      const distance = Math.sqrt((column - x) * (column - x) + down * down)
      const inside = Math.min(256, ((outer + 0.5 - distance) * 256) | 0)
      const inHole = hasHole ? Math.max(0, Math.min(256, ((inner + 0.5 - distance) * 256) | 0)) : 0
      if (inside > inHole) data[start + column] = blend(data[start + column]!, thinned(ink, inside - inHole))
    }
  }
}
