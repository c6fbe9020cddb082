// Turns shapes with outlines into quads. Straight sides are smoothed by the canvas's samples, and curves by the shader.

import type { Path } from '../../core/geometry/point.js'
import { unchanged } from '../matrix.js'
import { isStroked, sweepOf, type Figure } from '../outline.js'
import type { Matrix, Pen } from '../pen.js'
import { firstUprightIn, isUpright, placeHairline } from '../snap.js'
import type { Quads } from './quads.js'
import { kinds } from './shaders.js'
import { isConvex, trianglesOf } from './triangles.js'

type Round = Extract<Figure, { kind: 'circle' | 'thickCircle' | 'arc' | 'thickArc' }>

/** It starts with fractions, so that an engine lays it out for those once and for all. */
const frame: Matrix = { a: 0.5, b: 0.5, c: 0.5, d: 0.5, e: 0.5, f: 0.5 }

const isOpaque = (pen: Pen): boolean => pen.color.a >= 1 && pen.opacity === 1

export function canDrawFigure(figure: Figure, pen: Pen): boolean {
  switch (figure.kind) {
    case 'polygon':
      return isConvex(figure.path) || trianglesOf(figure.path) !== undefined
    case 'line':
      // The stretches of a wide line overlap, which shows unless it is opaque.
      return pen.lineWidth === undefined || figure.path.length <= 2 || isOpaque(pen)
    case 'arc':
    case 'thickArc':
      return !isStroked(figure) || (pen.lineWidth === undefined && !isFlat(pen))
    case 'circle':
    case 'thickCircle':
      return !isFlat(pen)
    default:
      return true
  }
}

/** Whether a transform squashes everything onto a line, where only a hairline still shows. */
const isFlat = ({ a, b, c, d }: Matrix): boolean => !(Math.abs(a * d - b * c) > 1e-3 * (a * a + b * b + c * c + d * d))

/** Adds a centred box for the shader to work in, with a margin of some pixels for its soft edge. */
function addMargined(
  quads: Quads,
  kind: number,
  matrix: Matrix,
  halfWidth: number,
  halfHeight: number,
  margin: number,
): boolean {
  const { a, b, c, d } = matrix
  const share = margin / Math.abs(a * d - b * c)
  if (!Number.isFinite(share)) return false
  const x = halfWidth + share * Math.sqrt(c * c + d * d)
  const y = halfHeight + share * Math.sqrt(a * a + b * b)
  quads.addBox(kind, matrix, -x, -y, x, y)
  return true
}

function addRoundedBox(quads: Quads, matrix: Matrix, halfWidth: number, halfHeight: number, radius: number): void {
  if (!addMargined(quads, kinds.roundedBox, matrix, halfWidth, halfHeight, 1)) return
  quads.setNumbers(halfWidth, halfHeight, radius, 2 * Math.min(halfWidth, halfHeight))
}

/** Sets `frame` to a transform with its origin at (x, y) and its x axis along a direction. */
function turned({ a, b, c, d, e, f }: Matrix, x: number, y: number, cos: number, sin: number): Matrix {
  frame.a = a * cos + c * sin
  frame.b = b * cos + d * sin
  frame.c = c * cos - a * sin
  frame.d = d * cos - b * sin
  frame.e = a * x + c * y + e
  frame.f = b * x + d * y + f
  return frame
}

function addRound(quads: Quads, figure: Round, pen: Pen, hairline: number): void {
  const own = ('thickness' in figure && Math.abs(figure.thickness)) || pen.lineWidth
  const outer = Math.abs(figure.radius) + (own ?? 0) / 2
  const thickness = own === undefined ? -hairline : own >= outer ? 2 * outer : own
  const margin = own === undefined ? 1 + hairline / 2 : 1
  const sweep = 'from' in figure ? sweepOf(figure.from, figure.to) : 360
  if (sweep === 0 || outer === 0) return
  if (sweep === 360 || !('from' in figure)) {
    if (addMargined(quads, kinds.roundedBox, pen, outer, outer, margin))
      quads.setNumbers(outer, outer, outer, thickness)
    return
  }
  const half = (sweep * Math.PI) / 360
  const middle = ((figure.from % 360) * Math.PI) / 180 + half
  if (addMargined(quads, kinds.arc, turned(pen, 0, 0, Math.cos(middle), Math.sin(middle)), outer, outer, margin))
    quads.setNumbers(outer, Math.sin(half), Math.cos(half), thickness)
}

/** Adds each stretch of a line with a width as a box with round ends. */
function addWideLine(quads: Quads, path: Path, pen: Pen, radius: number): void {
  for (let index = 1; index < path.length; index++) {
    const from = path[index - 1]!
    const across = path[index]![0] - from[0]
    const down = path[index]![1] - from[1]
    const length = Math.sqrt(across * across + down * down)
    if (length === 0) continue
    const along = turned(pen, from[0] + across / 2, from[1] + down / 2, across / length, down / length)
    addRoundedBox(quads, along, length / 2 + radius, radius, radius)
  }
}

function addHairline(quads: Quads, local: Path, pen: Pen, hairline: number): void {
  // Ends that overlap would show in a translucent line.
  const capShare = isOpaque(pen) || local.length <= 2 ? 0.5 : 0
  if (firstUprightIn(local, pen) < 0)
    return quads.addHairline(local, pen, hairline, capShare * hairline, capShare * hairline)
  const { path, width, isSquare } = placeHairline(local, pen, hairline)
  quads.addHairline(path, unchanged, width, capShare * width, isSquare ? 0 : capShare * width)
}

/** A graphics card rounds corners by up to this many pixels, which can open a crack along a slanted side. */
const crack = 1 / 16

function addRectangle(quads: Quads, halfWidth: number, halfHeight: number, pen: Pen): void {
  if (isUpright(pen) || !isOpaque(pen)) quads.addBox(kinds.flat, pen, -halfWidth, -halfHeight, halfWidth, halfHeight)
  else if (halfWidth * halfHeight > 0) addMargined(quads, kinds.flat, pen, halfWidth, halfHeight, crack)
}

function addPolygon(quads: Quads, path: Path, pen: Pen): void {
  if (isConvex(path)) {
    for (let index = 1; index < path.length - 1; index += 2) {
      quads.addTriangles(pen, path[index]!, path[0]!, path[index + 1]!, path[index + 2] ?? path[0]!)
    }
    return
  }
  const corners = trianglesOf(path)!
  for (let at = 0; at < corners.length; at += 3)
    quads.addTriangles(pen, corners[at]!, corners[at + 1]!, corners[at + 2]!, corners[at + 2]!)
}

export function addFigure(quads: Quads, figure: Figure, pen: Pen, hairline: number): void {
  switch (figure.kind) {
    case 'rectangle':
      return addRectangle(quads, Math.abs(figure.width) / 2, Math.abs(figure.height) / 2, pen)
    case 'roundedRectangle': {
      const x = Math.abs(figure.width) / 2
      const y = Math.abs(figure.height) / 2
      return addRoundedBox(quads, pen, x, y, Math.min(Math.abs(figure.radius), x, y))
    }
    case 'polygon':
      return addPolygon(quads, figure.path, pen)
    case 'line':
      if (pen.lineWidth === undefined) return addHairline(quads, figure.path, pen, hairline)
      return addWideLine(quads, figure.path, pen, pen.lineWidth / 2)
    default:
      return addRound(quads, figure, pen, hairline)
  }
}
