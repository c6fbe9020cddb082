// For the outputs that paint plainly: a big map costs them too only what is in view.

import { blank, pictures, type Picture } from '../../core/picture/picture.js'
import type { Point } from '../../core/geometry/point.js'
import { isSound } from '../faults.js'
import { penInside, rootPen, type Pen } from '../pen.js'
import { boxOf, touches, widened } from './box.js'
import { createCuller } from './culling.js'
import { roughExtents } from './extent.js'
import { longListLength, maxDepth } from './quick-walk.js'

/** Enough for a hairline, as a share of the view's longer side. */
const marginShare = 0.05

/** Gives a function that drops the long lists that lie outside a centred view. It remembers each list's extent. */
export function createPruner(onFault: (sentence: string) => void): (picture: Picture, size: Point) => Picture {
  const culler = createCuller(roughExtents, onFault)
  return (picture, [width, height]) => {
    const view = widened(boxOf(-width / 2, -height / 2, width / 2, height / 2), marginShare * Math.max(width, height))
    function prune(node: Picture, pen: Pen, depth: number): Picture {
      if (depth > maxDepth || !isSound(node)) return node
      if ('picture' in node) return { ...node, picture: prune(node.picture, penInside(node, pen), depth + 1) }
      if (node.kind !== 'pictures') return node
      if (node.pictures.length >= longListLength && !touches(culler.extentOf(node, pen), view)) return blank
      return pictures(node.pictures.map((part) => prune(part, pen, depth + 1)))
    }
    return prune(picture, rootPen(1, 1, 0, 0), 0)
  }
}
