// The numbers that say where a node of a picture is and how large.

import type { Path } from '../../core/geometry/point.js'
import type { Picture } from '../../core/picture/picture.js'

const none: readonly never[] = []

function coordinatesOf(path: Path): readonly number[] {
  // Many times quicker than `flat`.
  const coordinates: number[] = []
  for (const [x, y] of path) coordinates.push(x, y)
  return coordinates
}

export function numbersOf(node: Picture): readonly number[] {
  switch (node.kind) {
    case 'translate':
    case 'scale':
      return [node.x, node.y]
    case 'rotate':
      return [node.degrees]
    case 'rectangle':
    case 'roundedRectangle':
      return [node.width, node.height]
    case 'circle':
      return [node.radius]
    case 'thickCircle':
      return [node.radius, node.thickness]
    case 'arc':
      return [node.radius, node.from, node.to]
    case 'thickArc':
      return [node.radius, node.thickness, node.from, node.to]
    case 'image':
      return node.size
    case 'polygon':
    case 'line':
    case 'clip':
      return coordinatesOf(node.path)
    default:
      return none
  }
}

/** A copy of a node, with `numberAt(0)`, `numberAt(1)` and so on in place of what `numbersOf` gives. */
export function withNumbers(node: Picture, numberAt: (index: number) => number): Picture {
  switch (node.kind) {
    case 'translate':
    case 'scale':
      return { ...node, x: numberAt(0), y: numberAt(1) }
    case 'rotate':
      return { ...node, degrees: numberAt(0) }
    case 'rectangle':
    case 'roundedRectangle':
      return { ...node, width: numberAt(0), height: numberAt(1) }
    case 'circle':
      return { ...node, radius: numberAt(0) }
    case 'thickCircle':
      return { ...node, radius: numberAt(0), thickness: numberAt(1) }
    case 'arc':
      return { ...node, radius: numberAt(0), from: numberAt(1), to: numberAt(2) }
    case 'thickArc':
      return { ...node, radius: numberAt(0), thickness: numberAt(1), from: numberAt(2), to: numberAt(3) }
    case 'image':
      return { ...node, size: [numberAt(0), numberAt(1)] }
    case 'polygon':
    case 'line':
    case 'clip':
      return { ...node, path: node.path.map((_, at) => [numberAt(2 * at), numberAt(2 * at + 1)]) }
    default:
      return { ...node }
  }
}
