// Two shapes that share an edge inside a pixel each cover a part of it, and a canvas blends them one after the other,
// so some background shows through. Only such edges are moved here. Every other stays exact, and so moves smoothly.

import type { Point } from '../../core/geometry/point.js'
import { unchanged } from '../matrix.js'
import type { Placed } from '../pen.js'
import { isUpright, snap } from '../snap.js'
import { isSnapped } from '../sprite-layout.js'
import { isSprite } from '../sprite.js'
import { edgesOf, hair, haveSameEnds, isUprightEdge, type Edges } from './edges.js'
import { forFacingEdges } from './facing.js'
import { stretched, widened, type Moves } from './move-edges.js'
import { suspectsAmong } from './suspects.js'

/** Whether a shape's edges are on whole pixels in any case. */
export const isFixed = ({ shape, pen }: Placed): boolean => isSprite(shape) && isSnapped(shape, pen)

/** A frame of nothing but such shapes has no seam to close. */
const isSeamless = (placed: Placed): boolean =>
  isSprite(placed.shape) ? isFixed(placed) : placed.shape.kind !== 'rectangle' && placed.shape.kind !== 'polygon'

const isOpaque = ({ shape, pen: { opacity, gradient, color } }: Placed): boolean =>
  !isSprite(shape) && opacity === 1 && (gradient ? gradient.node.colors.every(({ a }) => a >= 1) : color.a >= 1)

/** Slanted edges shorter than this are mostly corner, where a moved edge would show more than a seam. */
const minSlantedLength = 4

/** Moved out by this many pixels, an edge at any angle covers the pixels that it crossed. */
const slantedMove = 1.25

/** For each shape: whether it touches another along only a part of an edge, and whether it meets one at a line of pixels. */
type Plan = Moves & { readonly isPartly: Uint8Array; readonly isFitted: Uint8Array }

function planMoves(shapes: readonly Placed[], edges: Edges, onlyBesideFixed: boolean): Plan {
  const { owner, distance, length, outX, outY, starts } = edges
  const move = new Float64Array(starts.at(-1)!)
  const isShared = new Uint8Array(move.length)
  const isPartly = new Uint8Array(shapes.length)
  const isFitted = new Uint8Array(shapes.length)
  const hasSlants = new Uint8Array(shapes.length)

  function isWanted(edge: number): boolean {
    if (!isUprightEdge(edges, edge)) {
      hasSlants[owner[edge]!] = 1
      return length[edge]! >= minSlantedLength && length[edge]! < Infinity
    }
    // An edge between two rows of pixels leaves no seam, unless it is a polygon's, which may be stamped a little off.
    if (Math.abs(distance[edge]! - Math.round(distance[edge]!)) > hair) return true
    return outX[edge]! + outY[edge]! !== 0 && shapes[owner[edge]!]!.shape.kind === 'polygon'
  }

  /** An upright edge that meets slanted ones goes as far as they do, to cover the corner's pixel. */
  function extend(edge: number): void {
    const goesFar = hasSlants[owner[edge]!] && length[edge]! >= minSlantedLength
    move[edge] = goesFar ? slantedMove : Math.ceil(distance[edge]! - hair) - distance[edge]!
  }

  /** Moves an upright edge to the nearest line between pixels, where the edge that faces it goes too. */
  function round(edge: number): void {
    const way = Math.sign(outX[edge]! + outY[edge]!)
    if (!isFixed(shapes[owner[edge]!]!)) move[edge] ||= way * snap(way * distance[edge]!) - distance[edge]!
  }

  forFacingEdges(edges, isWanted, (earlier, later) => {
    const lower = shapes[owner[earlier]!]!
    const upper = shapes[owner[later]!]!
    if (lower.pen.group !== upper.pen.group || (onlyBesideFixed && !isFixed(lower) && !isFixed(upper))) return
    const isMatch = haveSameEnds(edges, earlier, later)
    // A sprite on a plain floor is not part of it.
    if (!isMatch && isSprite(lower.shape) !== isSprite(upper.shape)) return
    const isSlanted = !isUprightEdge(edges, earlier)
    if (
      (isOpaque(lower) || (isSlanted && isSprite(lower.shape))) &&
      (isOpaque(upper) || (isSlanted && isSprite(upper.shape)))
    ) {
      // The earlier one is extended, out of sight. But the ground must not rise where something stands on it.
      extend(length[later]! < length[earlier]! - 0.001 ? later : earlier)
    } else if (!isSlanted) {
      round(earlier)
      round(later)
    }
    isShared[earlier] = isShared[later] = 1
    if (!isSlanted && Math.max(move[earlier]!, move[later]!) < slantedMove)
      isFitted[owner[earlier]!] = isFitted[owner[later]!] = 1
    if (!isMatch) isPartly[owner[earlier]!] = isPartly[owner[later]!] = 1
  })
  return { move, isShared, isPartly, isFitted }
}

type SeamOptions<P> = {
  /** Told of each shape that was changed. */
  onChange?(placed: P): void
  /** A graphics card leaves no seams but those beside pixel art, which is moved to whole pixels. */
  readonly onlyBesideFixed?: boolean
}

/**
 * Changes the shapes that touch so that nothing shows between them. Says how many pixels a change may reach beyond
 * the neighbour that caused it, which repainting a part of a frame has to allow for.
 */
export function closeSeams<P extends Placed>(all: readonly P[], options: SeamOptions<P> = {}): number {
  if (all.every(isSeamless)) return 0
  const shapes = suspectsAmong(all)
  const edges = edgesOf(shapes)
  const moves = planMoves(shapes, edges, options.onlyBesideFixed ?? false)
  let reach = 0
  shapes.forEach((placed, index) => {
    const first = edges.starts[index]!
    const end = edges.starts[index + 1]!
    let hasMoved = moves.isFitted[index] === 1 && placed.shape.kind === 'polygon'
    let perimeter = 0
    for (let edge = first; edge < end; edge++) {
      hasMoved ||= moves.move[edge] !== 0
      perimeter += edges.length[edge]!
    }
    if (!hasMoved) return
    // Only an upright rectangle stays just as it was away from the edge that moves.
    const isLocal = placed.shape.kind === 'rectangle' && isUpright(placed.pen) && !moves.isPartly[index]
    if (!isLocal) reach = Math.max(reach, Math.ceil(perimeter / 2))
    if (placed.shape.kind === 'polygon') {
      // Measured from its own origin, a polygon that moved by a set amount is still the same as others like it.
      const { e, f } = moves.isFitted[index] ? unchanged : placed.pen
      const path = widened(edges, moves, first, end).map((corner): Point => [
        snap(256 * (corner[0] - e)) / 256,
        snap(256 * (corner[1] - f)) / 256,
      ])
      placed.shape = { kind: 'polygon', path }
      placed.pen = { ...placed.pen, a: 1, b: 0, c: 0, d: 1, e, f }
    } else {
      placed.pen = stretched(placed.pen, edges, moves, first)
    }
    options.onChange?.(placed)
  })
  return reach
}
