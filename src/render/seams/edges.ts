// Finds the edges along which shapes touch.

import type { Path } from '../../core/geometry/point.js'

/** One side of a shape, in pixels. */
export type Edge = {
  /** Which shape it belongs to, counted in painting order. */
  readonly owner: number
  /** The way out of the shape, 1 long, and how far that way the edge is from the origin. */
  readonly outX: number
  readonly outY: number
  readonly distance: number
  readonly length: number
  /** Where its middle is along its line. Edges that face each other measure it in opposite directions. */
  readonly middle: number
  /** Whether another shape touches it, and how far out it has to move for that. */
  isShared: boolean
  move: number
}

const hair = 1e-6

export const isUprightEdge = (edge: Edge): boolean => Math.abs(edge.outX * edge.outY) < hair

/** A number for the line that an edge lies on. An edge that faces it on the same line has the negative. */
export const lineOf = (outX: number, outY: number, distance: number): number =>
  Math.round(distance * 4096 + outX * 91_733_021.37 + outY * 53_190_467.79) | 0

/** The edge from each corner to the next. */
export function edgesOf(corners: Path, owner: number): Edge[] {
  const next = (index: number): Path[number] => corners[(index + 1) % corners.length]!
  const turn = Math.sign(corners.reduce((area, [x, y], index) => area + x * next(index)[1] - y * next(index)[0], 0))
  return corners.map(([x, y], index) => {
    const across = next(index)[0] - x
    const down = next(index)[1] - y
    const length = Math.sqrt(across * across + down * down)
    const outX = (turn * down) / length || 0
    const outY = (-turn * across) / length || 0
    const middle = outX * (y + down / 2) - outY * (x + across / 2)
    return { owner, outX, outY, distance: outX * x + outY * y, length, middle, isShared: false, move: 0 }
  })
}

/** Whether an edge can leave a seam: it has a direction, and does not lie between two rows or columns of pixels. */
export const canLeak = (edge: Edge): boolean =>
  isUprightEdge(edge)
    ? Math.abs(edge.distance - Math.round(edge.distance)) > hair
    : Number.isFinite(edge.distance + edge.length)

/** Calls `onPair` with edges that face each other and overlap. Where shapes are stacked, it may skip lower ones. */
export function forFacingEdges(edges: readonly Edge[], onPair: (earlier: Edge, later: Edge) => void): void {
  type Stretch = { readonly edge: Edge; readonly side: number; readonly from: number; readonly to: number }
  const lines = new Map<number, Stretch[]>()
  for (const edge of edges) {
    const line = lineOf(edge.outX, edge.outY, edge.distance)
    const middle = line < 0 ? -edge.middle : edge.middle
    const stretch = { edge, side: line < 0 ? 0 : 1, from: middle - edge.length / 2, to: middle + edge.length / 2 }
    if (lines.get(Math.abs(line))?.push(stretch) === undefined) lines.set(Math.abs(line), [stretch])
  }
  for (const stretches of lines.values()) {
    const farthest: (Stretch | undefined)[] = []
    for (const stretch of stretches.sort((p, q) => (Math.abs(p.from - q.from) < hair ? 0 : p.from - q.from))) {
      const { edge, side, from, to } = stretch
      const other = farthest[1 - side]
      if (to > (farthest[side]?.to ?? -Infinity) - hair) farthest[side] = stretch
      if (!other || other.to < from + hair || Math.abs(other.edge.distance + edge.distance) > 0.01) continue
      if (other.edge.owner < edge.owner) onPair(other.edge, edge)
      else if (other.edge.owner > edge.owner) onPair(edge, other.edge)
    }
  }
}

/** Whether two facing edges have the same ends. */
export const haveSameEnds = (p: Edge, q: Edge): boolean =>
  Math.abs(p.length - q.length) + Math.abs(p.middle + q.middle) < 0.001
