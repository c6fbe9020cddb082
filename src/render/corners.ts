import type { Shape } from '../core/picture/picture.js'
import type { Path } from '../core/geometry/point.js'
import { isSprite, sizeOf } from './sprite.js'
import { transformPoint, type Matrix } from './pen.js'

/** The corners of a shape with straight sides, after a transform, and none for any other. A box starts bottom left. */
export function cornersOf(shape: Shape, matrix: Matrix): Path {
  if (shape.kind === 'polygon') return shape.path.map((point) => transformPoint(matrix, point))
  const size = shape.kind === 'rectangle' ? [shape.width, shape.height] : isSprite(shape) && sizeOf(shape)
  if (!size) return []
  const x = Math.abs(size[0]!) / 2
  const y = Math.abs(size[1]!) / 2
  return [0, 1, 2, 3].map((corner) => transformPoint(matrix, [corner % 3 ? x : -x, corner > 1 ? y : -y]))
}
