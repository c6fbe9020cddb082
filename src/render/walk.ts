import type { Picture, Shape } from '../core/picture/picture.js'
import { faultIn, isSound } from './faults.js'
import { penInside, type Pen, type Placed } from './pen.js'

/**
 * Visits every shape in painting order, with its pen. Parts with bad numbers are reported and skipped.
 * The walk keeps its own stack, because a fold can nest a picture deeper than calls can go.
 */
export function walk(
  picture: Picture,
  root: Pen,
  visit: (shape: Shape, pen: Pen) => void,
  onFault?: (sentence: string) => void,
): void {
  const nodes = [picture]
  const pens = [root]
  for (let pen; (pen = pens.pop());) {
    const node = nodes.pop()!
    if (!isSound(node)) {
      onFault?.(faultIn(node))
    } else if ('picture' in node || node.kind === 'pictures') {
      const inner = penInside(node, pen)
      const parts = 'picture' in node ? [node.picture] : node.pictures
      for (let index = parts.length - 1; index >= 0; index--) {
        nodes.push(parts[index]!)
        pens.push(inner)
      }
    } else if (!Number.isFinite(pen.a + pen.b + pen.c + pen.d + pen.e + pen.f)) {
      onFault?.(faultIn(node, 'scale'))
    } else if (node.kind !== 'blank' && pen.opacity > 0) {
      visit(node, pen)
    }
  }
}

/** The shapes that `walk` visits, as a list. */
export function shapesOf(picture: Picture, root: Pen, onFault?: (sentence: string) => void): Placed[] {
  const shapes: Placed[] = []
  walk(picture, root, (shape, pen) => shapes.push({ shape, pen }), onFault)
  return shapes
}
