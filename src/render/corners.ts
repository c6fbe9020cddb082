import type { Shape } from '../core/picture/picture.js'
import type { Path } from '../core/geometry/point.js'
import { transformPoint, type Matrix } from './pen.js'

/** The corners of a polygon or a rectangle after a transform, and none for any other shape. */
export function cornersOf(shape: Shape, matrix: Matrix): Path {
  if (shape.kind === 'polygon') return shape.path.map((point) => transformPoint(matrix, point))
  if (shape.kind !== 'rectangle') return []
  const x = shape.width / 2
  const y = shape.height / 2
  return [0, 1, 2, 3].map((corner) => transformPoint(matrix, [corner % 3 ? x : -x, corner > 1 ? y : -y]))
}
