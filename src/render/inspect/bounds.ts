import * as O from 'fp-ts/lib/Option.js'
import type { Path } from '../../core/geometry/point.js'
import type { Picture } from '../../core/picture/picture.js'
import { isSound } from '../faults.js'
import { compose, unchanged } from '../matrix.js'
import { transformPoint, type Matrix } from '../pen.js'
import { clipExtremes, clipShape, isUncut } from './clipped.js'
import {
  boundsOfExtremes,
  directionAt,
  extremesOfShape,
  outermost,
  transformExtremes,
  type Extremes,
} from './extremes.js'
import { boundsOfPath, cornersOfBounds, isEmpty, unionOf, type Bounds } from './geometry.js'

/** A picture's bounds under the line width that it was given, with the measures of those parts that have any. */
type Measure = {
  readonly picture: Picture
  readonly lineWidth: number
  readonly bounds: Bounds
  readonly parts: readonly Measure[]
  /** Kept by a clip that cuts or a slanting turn, whose bounds do not follow from the bounds of its part. */
  readonly extremes?: Extremes
}

/** Pictures never change, so each is measured once: laying out what was laid out before does not measure it again. */
const measures = new WeakMap<Picture, Measure>()

/**
 * The box round a picture, or `none` for a blank one. It is the same on every host. Hairlines have no width, a line of
 * text has room for accents and tails whatever its letters, and a shape counts even if it is see-through.
 * @example boundsOf(translate(5, 0, circle(10))) // => O.some({ left: -5, right: 15, bottom: -10, top: 10 })
 */
export function boundsOf(picture: Picture): O.Option<Bounds> {
  const { bounds } = measure(picture)
  return isEmpty(bounds) ? O.none : O.some(bounds)
}

/** Measures the parts of each node before the node. It keeps its own stack, as a fold can nest deeper than calls can. */
function measure(root: Picture): Measure {
  const open: { picture: Picture; lineWidth: number; inside: readonly Picture[]; parts: Measure[] }[] = []
  const begin = (picture: Picture, lineWidth: number): Measure | undefined => {
    const known = measures.get(picture)
    if (known?.lineWidth === lineWidth) return known
    if (!isSound(picture)) return { picture, lineWidth, bounds: nowhere(), parts: [] }
    const inside = 'picture' in picture ? [picture.picture] : picture.kind === 'pictures' ? picture.pictures : []
    open.push({ picture, lineWidth, inside, parts: [] })
    return undefined
  }
  let done = begin(root, 0)
  for (let top; (top = open.at(-1));) {
    const { picture, lineWidth, inside, parts } = top
    if (done) parts.push(done)
    if (parts.length < inside.length) {
      done = begin(inside[parts.length]!, picture.kind === 'lineWidth' ? Math.abs(picture.width) : lineWidth)
    } else {
      done = measureNode(
        picture,
        lineWidth,
        parts.filter(({ bounds }) => !isEmpty(bounds)),
      )
      measures.set(picture, done)
      open.pop()
    }
  }
  return done!
}

const nowhere = (): Bounds => boundsOfPath([])

function measureNode(picture: Picture, lineWidth: number, parts: readonly Measure[]): Measure {
  const within = (bounds: Bounds, extremes?: Extremes): Measure => {
    const { left, right, bottom, top } = bounds
    // Adding 0 turns -0 into 0.
    const tidy = { left: left + 0, right: right + 0, bottom: bottom + 0, top: top + 0 }
    return {
      picture,
      lineWidth,
      parts,
      extremes,
      bounds: Number.isFinite(right - left + top - bottom) ? tidy : nowhere(),
    }
  }
  if (!('picture' in picture) && picture.kind !== 'pictures')
    return within(boundsOfExtremes(extremesOfShape(picture, lineWidth)))
  if (parts.length === 0) return within(nowhere())
  const cuts = picture.kind === 'clip' && !isUncut(cornersAfter(unchanged, parts[0]!.bounds), picture.path)
  if (cuts || (picture.kind === 'rotate' && picture.degrees % 90 !== 0)) {
    const extremes = outermost(
      cuts ? extremesInside(picture.path, parts[0]!) : extremesAfter(matrixOf(picture), parts[0]!),
    )
    return within(boundsOfExtremes(extremes), extremes)
  }
  return within(boundsAfter(matrixOf(picture), parts.map(({ bounds }) => bounds).reduce(unionOf)))
}

/** What a node does to the places of its parts, with the same bits in every engine. */
function matrixOf(node: Picture): Matrix {
  if (node.kind === 'translate') return { a: 1, b: 0, c: 0, d: 1, e: node.x, f: node.y }
  if (node.kind === 'scale') return { a: node.x, b: 0, c: 0, d: node.y, e: 0, f: 0 }
  if (node.kind !== 'rotate') return unchanged
  const [cos, sin] = directionAt((node.degrees % 360) / 90)
  return { a: cos, b: -sin, c: sin, d: cos, e: 0, f: 0 }
}

const boundsAfter = (matrix: Matrix, bounds: Bounds): Bounds =>
  matrix === unchanged ? bounds : boundsOfPath(cornersAfter(matrix, bounds))

const cornersAfter = (matrix: Matrix, bounds: Bounds): Path =>
  cornersOfBounds(bounds).map((corner) => transformPoint(matrix, corner))

/** Visits a measure and its parts, each with the transform round it, and goes inside those for which `visit` says so. */
function descend(root: Measure, matrix: Matrix, visit: (measure: Measure, matrix: Matrix) => boolean): void {
  const pending: [Measure, Matrix][] = [[root, matrix]]
  for (let next; (next = pending.pop());) {
    const [node, outer] = next
    if (!visit(node, outer)) continue
    const inner = compose(outer, matrixOf(node.picture))
    for (const part of node.parts) pending.push([part, inner])
  }
}

function extremesAfter(turn: Matrix, root: Measure): readonly Extremes[] {
  const found: Extremes[] = []
  descend(root, turn, ({ picture, lineWidth, extremes }, matrix) => {
    const own = 'picture' in picture || picture.kind === 'pictures' ? extremes : extremesOfShape(picture, lineWidth)
    if (own) found.push(transformExtremes(matrix, own))
    return !own
  })
  return found
}

function extremesInside(clip: Path, root: Measure): readonly Extremes[] {
  const found: Extremes[] = []
  const frame = boundsOfPath(clip)
  if (clip.length < 3) return found
  descend(root, unchanged, ({ picture, lineWidth, extremes, bounds }, matrix) => {
    const { left, right, bottom, top } = boundsAfter(matrix, bounds)
    if (left >= frame.right || right <= frame.left || bottom >= frame.top || top <= frame.bottom) return false
    if (picture.kind === 'clip' && extremes) found.push(clipExtremes(transformExtremes(matrix, extremes), clip))
    else if ('picture' in picture || picture.kind === 'pictures') return true
    else if (isUncut(cornersAfter(matrix, bounds), clip))
      found.push(transformExtremes(matrix, extremesOfShape(picture, lineWidth)))
    else found.push(clipShape(picture, lineWidth, matrix, clip))
    return false
  })
  return found
}
