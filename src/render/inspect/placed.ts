import type { Color } from '../../core/picture/color.js'
import type { Picture, Shape } from '../../core/picture/picture.js'
import type { Path, Point } from '../../core/geometry/point.js'
import { groupFolder, rootPen, type Group, type Matrix, type Pen } from '../pen.js'
import { walk } from '../walk.js'
import {
  boundsOfPath,
  insidePolygon,
  isEmpty,
  isLine,
  meanScale,
  nearLine,
  outlineOf,
  overlapOf,
  type Bounds,
} from './geometry.js'

export type { Bounds }

/** A shape with all that the nodes above it do to it, in picture coordinates. */
export type PlacedShape = {
  readonly shape: Shape
  readonly matrix: Readonly<Matrix>
  readonly color: Color
  /** In the shape's own units; undefined for a hairline. */
  readonly lineWidth: number | undefined
  /** All the fades round it, multiplied. */
  readonly opacity: number
  /** The box round the part that its clips may let through. */
  readonly bounds: Bounds
  /** The polygons that it is clipped to, outermost first. */
  clips(): readonly Path[]
  /** The nodes above it, root first. */
  ancestors(): readonly Picture[]
}

type GroupSummary = { readonly opacity: number; readonly bounds: Bounds }

const everywhere: Bounds = { left: -Infinity, right: Infinity, bottom: -Infinity, top: Infinity }

const summarise = (outer: GroupSummary, { opacity, clip }: Group): GroupSummary => ({
  opacity: outer.opacity * opacity,
  bounds: clip ? overlapOf(outer.bounds, boundsOfPath(clip)) : outer.bounds,
})

/** How far a line's ink reaches from its middle. */
const reachOf = (shape: Shape, lineWidth: number | undefined, matrix: Matrix): number =>
  isLine(shape) ? ((lineWidth ?? 0) * meanScale(matrix)) / 2 : 0

function place(shape: Shape, pen: Pen, group: GroupSummary): PlacedShape | undefined {
  const { a, b, c, d, e, f, color, lineWidth } = pen
  const outline = outlineOf(shape, pen)
  const bounds = overlapOf(group.bounds, boundsOfPath(outline, reachOf(shape, lineWidth, pen)))
  if (outline.length < (isLine(shape) ? 2 : 3) || isEmpty(bounds)) return undefined
  return {
    shape,
    matrix: { a, b, c, d, e, f },
    color,
    lineWidth,
    opacity: pen.opacity * group.opacity,
    bounds,
    clips() {
      const clips: Path[] = []
      for (let next = pen.group; next; next = next.outer) if (next.clip) clips.push(next.clip)
      return clips.reverse()
    },
    ancestors() {
      const nodes: Picture[] = []
      for (let next: Pen | undefined = pen; next?.node; next = next.outer) nodes.push(next.node)
      return nodes.reverse()
    },
  }
}

/** A picture's shapes in painting order, without those that are empty, clipped away or spoilt by NaN. */
export function placedShapes(picture: Picture): readonly PlacedShape[] {
  const shapes: PlacedShape[] = []
  const summaryOf = groupFolder({ opacity: 1, bounds: everywhere }, summarise)
  walk(picture, rootPen(1, 1, 0, 0), (shape, pen) => {
    const placed = place(shape, pen, summaryOf(pen.group))
    if (placed) shapes.push(placed)
  })
  return shapes
}

function covers(point: Point, tolerance: number, placed: PlacedShape): boolean {
  const { shape, matrix, lineWidth, bounds } = placed
  if (isEmpty(overlapOf(bounds, boundsOfPath([point], tolerance)))) return false
  const outline = outlineOf(shape, matrix)
  const isOn = isLine(shape)
    ? nearLine(point, Math.max(tolerance, reachOf(shape, lineWidth, matrix)), outline)
    : insidePolygon(point, outline)
  return isOn && placed.clips().every((clip) => insidePolygon(point, clip))
}

/** The topmost shape at a point. A line is hit from up to `tolerance` units away; text and images count as boxes. */
export const topmostAt = (point: Point, shapes: readonly PlacedShape[], tolerance = 3): PlacedShape | undefined =>
  shapes.findLast((placed) => covers(point, tolerance, placed))
