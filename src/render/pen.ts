import type { Color } from '../core/picture/color.js'
import type { Picture, Shape } from '../core/picture/picture.js'
import type { Path, Point } from '../core/geometry/point.js'

/** Takes (x, y) to (ax + cy + e, bx + dy + f), as in canvas and SVG. */
export type Matrix = { a: number; b: number; c: number; d: number; e: number; f: number }

/** Shapes that are clipped or faded together. A clip's corners are already transformed. */
export type Group = {
  readonly clip: Path | undefined
  readonly opacity: number
  readonly outer: Group | undefined
  /** How many groups are round this one. */
  readonly depth: number
  /** How many layers are open inside this group: one for each fade, counting its own. */
  readonly layers: number
}

/** A gradient, and the transform that was in force where it stands in the picture. */
export type Gradient = { readonly node: Extract<Picture, { kind: 'gradient' }>; readonly matrix: Matrix }

/** All that the nodes above a shape say about how to draw it. */
export type Pen = Matrix & {
  /** Under a gradient, its first colour. */
  color: Color
  gradient: Gradient | undefined
  /** Undefined for a hairline. */
  lineWidth: number | undefined
  /** Fading that has no group. A lone shape needs none, as it cannot show through itself. */
  opacity: number
  group: Group | undefined
  /** The node that made this pen, and the pen that the node was given. */
  node: Picture | undefined
  outer: Pen | undefined
}

/** A shape with its pen. */
export type Placed = { shape: Shape; pen: Pen }

/** Each layer costs a canvas, so fades nested deeper than this are applied shape by shape. */
const maxLayers = 8

/** The pen at the root of a picture: black hairlines, with the origin at (e, f). */
export const rootPen = (a: number, d: number, e: number, f: number): Pen => ({
  a,
  b: 0,
  c: 0,
  d,
  e,
  f,
  color: { r: 0, g: 0, b: 0, a: 1 },
  gradient: undefined,
  lineWidth: undefined,
  opacity: 1,
  group: undefined,
  node: undefined,
  outer: undefined,
})

export const transformPoint = ({ a, b, c, d, e, f }: Matrix, point: Point): Point => [
  a * point[0] + c * point[1] + e,
  b * point[0] + d * point[1] + f,
]

const groupInside = (outer: Group | undefined, opacity: number, clip?: Path): Group => ({
  clip,
  opacity,
  outer,
  depth: outer ? outer.depth + 1 : 0,
  layers: (outer?.layers ?? 0) + (clip ? 0 : 1),
})

/** Gives a function that folds over the groups round a shape, outermost first, and visits each group only once. */
export function groupFolder<A>(start: A, add: (outer: A, group: Group) => A): (group: Group | undefined) => A {
  const known = new Map<Group | undefined, A>([[undefined, start]])
  return (group) => {
    const missing: Group[] = []
    for (let next = group; next && !known.has(next); next = next.outer) missing.push(next)
    for (const next of missing.reverse()) known.set(next, add(known.get(next.outer)!, next))
    return known.get(group)!
  }
}

/** The pen for whatever is inside a node. */
export function penInside(node: Picture, outer: Pen): Pen {
  const pen: Pen = { ...outer, node, outer }
  applyNode(node, pen)
  return pen
}

/** Changes a pen, in place, as a node says. */
export function applyNode(node: Picture, pen: Pen): void {
  const { a, b, c, d, opacity, group } = pen
  switch (node.kind) {
    case 'translate':
      pen.e += a * node.x + c * node.y
      pen.f += b * node.x + d * node.y
      break
    case 'scale':
      pen.a *= node.x
      pen.b *= node.x
      pen.c *= node.y
      pen.d *= node.y
      break
    case 'rotate': {
      const radians = ((node.degrees - 360 * Math.trunc(node.degrees / 360)) * Math.PI) / 180
      // A quarter turn must be exact, so that what was upright still is.
      const isSquare = Number.isInteger(node.degrees / 90)
      const sin = isSquare ? Math.round(Math.sin(radians)) : Math.sin(radians)
      const cos = isSquare ? Math.round(Math.cos(radians)) : Math.cos(radians)
      pen.a = a * cos - c * sin
      pen.b = b * cos - d * sin
      pen.c = a * sin + c * cos
      pen.d = b * sin + d * cos
      break
    }
    case 'color':
      pen.color = node.color
      pen.gradient = undefined
      break
    case 'gradient':
      pen.color = node.colors[0]!
      pen.gradient = { node, matrix: { ...pen } }
      break
    case 'lineWidth':
      pen.lineWidth = Math.abs(node.width)
      break
    case 'opacity':
      pen.opacity *= Math.min(1, Math.max(0, node.opacity))
      break
    case 'clip': {
      const corners = node.path.map((point) => transformPoint(pen, point))
      // The same clip twice would only wear away its soft edge.
      if (!group?.clip || group.clip.join() !== corners.join()) pen.group = groupInside(group, 1, corners)
      break
    }
    case 'pictures':
      if (opacity < 1 && opacity > 0 && node.pictures.length > 1 && (group?.layers ?? 0) < maxLayers) {
        pen.group = groupInside(group, opacity)
        pen.opacity = 1
      }
  }
}
