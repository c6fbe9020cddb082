import type { Picture } from '../../core/picture/picture.js'

/** Whether painting a picture takes at least this many calls to a canvas, by a count that stops as soon as it knows. */
export function takesCalls(picture: Picture, calls: number): boolean {
  const parts = [picture]
  let count = 1
  for (let node: Picture | undefined; parts.length > 0 && count < calls;) {
    for (node = parts.pop(); (node as { picture?: Picture } | undefined)?.picture;)
      node = (node as { picture: Picture }).picture
    if (node?.kind === 'polygon' || node?.kind === 'line') count += (node.path?.length ?? 0) / 5
    if (node?.kind !== 'pictures' || !Array.isArray(node.pictures)) continue
    count += Math.max(0.1, node.pictures.length - 1)
    if (count < calls) parts.push(...node.pictures)
  }
  return count >= calls
}
