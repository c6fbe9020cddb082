import type { Picture } from '../../core/picture/picture.js'

/** A path takes about as long as one more shape for this many of its points. */
const pointsPerCall = 5

function innermost(picture: Picture): Picture {
  let node = picture
  while (typeof node === 'object' && node !== null && 'picture' in node) node = node.picture
  return node
}

/** Whether painting a picture takes at least this many calls to a canvas, by a count that stops as soon as it knows. */
export function takesCalls(picture: Picture, calls: number): boolean {
  const parts = [picture]
  let count = 1
  while (parts.length > 0 && count < calls) {
    const node = innermost(parts.pop()!)
    if (node?.kind === 'polygon' || node?.kind === 'line') count += (node.path?.length ?? 0) / pointsPerCall
    if (node?.kind !== 'pictures' || !Array.isArray(node.pictures)) continue
    count += Math.max(0, node.pictures.length - 1)
    if (count < calls) parts.push(...node.pictures)
  }
  return count >= calls
}
