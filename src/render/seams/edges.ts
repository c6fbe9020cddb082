// The straight edges of a frame's shapes, in pixels. There may be a hundred thousand, so each fact about them has an
// array of its own, and the arrays are used again for the next frame.

import type { Placed } from '../pen.js'
import { sizeOf } from '../sprite-layout.js'
import { isSprite } from '../sprite.js'

const createArrays = (room: number) => ({
  /** Which shape each belongs to, counted in painting order. A shape's edges are in a row; a box's start at the bottom. */
  owner: new Int32Array(room),
  /** Where it starts. */
  x: new Float64Array(room),
  y: new Float64Array(room),
  /** The way out of the shape, 1 long, and how far that way the edge is from the origin. */
  outX: new Float64Array(room),
  outY: new Float64Array(room),
  distance: new Float64Array(room),
  length: new Float64Array(room),
  /** Where its middle is along its line. Edges that face each other measure it in opposite directions. */
  middle: new Float64Array(room),
  /** A number for its line. An edge that faces it on the same line has the negative. */
  line: new Int32Array(room),
})

/** `starts` has the first edge of each shape, and then the number of edges. */
export type Edges = ReturnType<typeof createArrays> & { readonly starts: readonly number[] }

/** Numbers that differ by less than this differ only by rounding. */
export const hair = 1e-6

export const isUprightEdge = ({ outX, outY }: Edges, edge: number): boolean =>
  Math.abs(outX[edge]! * outY[edge]!) < hair

/** Whether two facing edges have the same ends. */
export const haveSameEnds = ({ length, middle }: Edges, p: number, q: number): boolean =>
  Math.abs(length[p]! - length[q]!) + Math.abs(middle[p]! + middle[q]!) < 0.001

let arrays = createArrays(0)

const cornerCount = ({ shape }: Placed): number =>
  shape.kind === 'rectangle' || isSprite(shape) ? 4 : shape.kind === 'polygon' ? shape.path.length : 0

function placeCorners({ shape, pen: { a, b, c, d, e, f } }: Placed, first: number, count: number): void {
  const { x, y } = arrays
  const path = shape.kind === 'polygon' ? shape.path : undefined
  const size = isSprite(shape) ? sizeOf(shape) : undefined
  const right = Math.abs(shape.kind === 'rectangle' ? shape.width : (size?.[0] ?? 0)) / 2
  const top = Math.abs(shape.kind === 'rectangle' ? shape.height : (size?.[1] ?? 0)) / 2
  for (let corner = 0; corner < count; corner++) {
    const across = path ? path[corner]![0] : corner % 3 === 0 ? -right : right
    const up = path ? path[corner]![1] : corner < 2 ? -top : top
    x[first + corner] = a * across + c * up + e
    y[first + corner] = b * across + d * up + f
  }
}

function joinCorners(index: number, first: number, end: number): void {
  const { owner, x, y, outX, outY, distance, length, middle, line } = arrays
  let area = 0
  for (let edge = first + 2; edge < end; edge++) {
    area += (x[edge - 1]! - x[first]!) * (y[edge]! - y[first]!) - (y[edge - 1]! - y[first]!) * (x[edge]! - x[first]!)
  }
  for (let edge = first; edge < end; edge++) {
    const next = edge + 1 < end ? edge + 1 : first
    const across = x[next]! - x[edge]!
    const down = y[next]! - y[edge]!
    length[edge] = Math.sqrt(across * across + down * down)
    const scale = length[edge]! > 0 ? Math.sign(area) / length[edge]! : 0
    owner[edge] = index
    outX[edge] = down * scale
    outY[edge] = -across * scale
    distance[edge] = outX[edge]! * x[edge]! + outY[edge]! * y[edge]!
    middle[edge] = outX[edge]! * (y[edge]! + down / 2) - outY[edge]! * (x[edge]! + across / 2)
    // The odd factors spread the directions apart, so that different lines seldom get one number.
    line[edge] = Math.floor(distance[edge]! * 4096 + outX[edge]! * 91_733_021.37 + outY[edge]! * 53_190_467.79 + 0.5)
  }
}

/** The edges of rectangles, images and polygons. They last until the next call. */
export function edgesOf(shapes: readonly Placed[]): Edges {
  const starts = [0]
  let count = 0
  for (const placed of shapes) starts.push((count += cornerCount(placed)))
  const room = arrays.owner.length
  if (count > room || room > 8 * count + 200_000) arrays = createArrays(Math.ceil(1.5 * count))
  for (let index = 0; index < shapes.length; index++) {
    if (starts[index] === starts[index + 1]) continue
    placeCorners(shapes[index]!, starts[index]!, starts[index + 1]! - starts[index]!)
    joinCorners(index, starts[index]!, starts[index + 1]!)
  }
  return { ...arrays, starts }
}
