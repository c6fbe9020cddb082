// Two shapes that share an edge inside a pixel each cover a part of it, and a canvas blends them one after the other,
// so some background shows through. Only such edges are moved here. Every other stays exact, and so moves smoothly.

import type { Path, Point } from '../../core/geometry/point.js'
import { cornersOf } from '../corners.js'
import { isSnapped } from '../paint-image.js'
import { isSprite } from '../sprite.js'
import { inPixels, type Pen, type Placed } from '../pen.js'
import { isUpright, snap } from '../snap.js'
import { canLeak, edgesOf, forFacingEdges, haveSameEnds, isUprightEdge, type Edge } from './edges.js'

const isOpaque = ({ shape, pen }: Placed): boolean =>
  !isSprite(shape) && pen.opacity === 1 && (pen.gradient?.node.colors ?? [pen.color]).every(({ a }) => a >= 1)

/** Moves an edge out until its shape covers every pixel that it crossed. */
function extend(edge: Edge, hasSlants: boolean): void {
  // Where an upright edge meets slanted ones, it must go as far as they do to cover the corner's pixel.
  edge.move = hasSlants && edge.length >= minSlantedLength ? 1.25 : Math.ceil(edge.distance) - edge.distance
}

/** Moves an upright edge to the nearest line between pixels, where the edge that faces it goes too. */
function round(edge: Edge): void {
  const way = Math.sign(edge.outX + edge.outY)
  edge.move ||= way * snap(way * edge.distance) - edge.distance
}

/** A pen that stretches a box so that its sides, from the bottom anticlockwise, move as their edges say. */
function stretched(pen: Pen, corners: Path, edges: readonly Edge[]): Pen {
  const [bottom, right, top, left] = edges.map(({ distance, move }, side) => {
    return move / (distance + edges[(side + 2) % 4]!.distance)
  }) as [number, number, number, number]
  const [[x, y], [rightX, rightY], , [topX, topY]] = corners as [Point, Point, Point, Point]
  const [across, up] = [1 + left + right, 1 + bottom + top]
  const e = pen.e + ((right - left) * (rightX - x) + (top - bottom) * (topX - x)) / 2
  const f = pen.f + ((right - left) * (rightY - y) + (top - bottom) * (topY - y)) / 2
  return { ...pen, a: pen.a * across, b: pen.b * across, c: pen.c * up, d: pen.d * up, e, f }
}

/** A polygon's corners once its edges have moved. */
function widened(corners: Path, edges: readonly Edge[]): Path {
  return corners.flatMap(([x, y], index): Point[] => {
    const [before, after] = [edges.at(index - 1)!, edges[index]!]
    if (before.move === 0 && after.move === 0) return [[x, y]]
    const sine = before.outX * after.outY - before.outY * after.outX
    const isSharp = before.outX * after.outX + before.outY * after.outY < -0.01
    if (!isSharp && Math.abs(sine) > 0.5) {
      const across = (before.move * after.outY - after.move * before.outY) / sine
      return [[x + across, y + (after.move * before.outX - before.move * after.outX) / sine]]
    }
    // At a sharp corner the two lines would meet far outside. Beside an edge that all can see, the move starts late.
    const end = (edge: Edge, other: Edge, [farX, farY]: Point): Point => {
      const inset = edge.move === 0 ? 0 : other.move > 0 ? -1 : other.isShared ? 0 : Math.min(2, edge.length / 2)
      const share = inset / edge.length || 0
      return [x + edge.outX * edge.move + (farX - x) * share, y + edge.outY * edge.move + (farY - y) * share]
    }
    return [end(before, after, corners.at(index - 1)!), end(after, before, corners[(index + 1) % corners.length]!)]
  })
}

/** Slanted edges shorter than this are mostly corner, where a moved edge would show more than a seam. */
const minSlantedLength = 4

/**
 * Changes the shapes that touch so that nothing shows between them. Says how many pixels a change may reach beyond
 * the neighbour that caused it, which repainting a part of a frame has to allow for.
 */
export function closeSeams(shapes: readonly Placed[]): number {
  const corners = shapes.map(({ shape, pen }) => cornersOf(shape, pen))
  const edges = corners.map(edgesOf)
  const hasSlants = edges.map((outline) => !outline.every(isUprightEdge))
  const partlyTouched = new Set<Placed>()
  forFacingEdges(edges.flat().filter(canLeak), (earlier, later) => {
    const [lower, upper] = [shapes[earlier.owner]!, shapes[later.owner]!]
    const [isLevel, isMatch] = [isUprightEdge(earlier), haveSameEnds(earlier, later)]
    if (lower.pen.group !== upper.pen.group) return
    if (!isLevel && Math.min(earlier.length, later.length) < minSlantedLength) return
    const hides = (placed: Placed): boolean => isOpaque(placed) || (!isLevel && isSprite(placed.shape))
    // A sprite on a plain floor is not part of it.
    if (!isMatch && isSprite(lower.shape) !== isSprite(upper.shape)) return
    if (hides(lower) && hides(upper)) {
      // The earlier one is extended out of sight. But the ground must not rise where something stands on it.
      const shorter = later.length < earlier.length - 0.001 ? later : earlier
      extend(shorter, hasSlants[shorter.owner]!)
    } else if (isLevel) {
      round(earlier)
      round(later)
    } else {
      return
    }
    earlier.isShared = later.isShared = true
    if (!isMatch) partlyTouched.add(lower).add(upper)
  })
  let reach = 0
  shapes.forEach((placed, index) => {
    const { shape, pen } = placed
    if (isFixed(placed) || edges[index]!.every(({ move }) => move === 0)) return
    // Only an upright rectangle stays just as it was away from the edge that moves.
    if (shape.kind !== 'rectangle' || !isUpright(pen) || partlyTouched.has(placed)) {
      reach = Math.max(
        reach,
        edges[index]!.reduce((sum, { length }) => sum + length / 2, 0),
      )
    }
    if (shape.kind !== 'polygon') return void (placed.pen = stretched(pen, corners[index]!, edges[index]!))
    placed.shape = { kind: 'polygon', path: widened(corners[index]!, edges[index]!) }
    placed.pen = { ...pen, ...inPixels }
  })
  return Math.ceil(reach)
}

/** Whether a shape's edges are on whole pixels in any case. */
export const isFixed = ({ shape, pen }: Placed): boolean => isSprite(shape) && isSnapped(shape, pen)
