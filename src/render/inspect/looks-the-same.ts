import type { Bitmap, Picture, Shape } from '../../core/picture/picture.js'
import type { Path, Point } from '../../core/geometry/point.js'
import { linesOf } from '../../core/picture/text-layout.js'
import { rootPen, transformPoint, type Group, type Pen, type Placed } from '../pen.js'
import { isSprite } from '../sprite.js'
import { shapesOf } from '../walk.js'
import { boundsOfPath, isLine, meanScale, nearLine, outlineOf } from './geometry.js'

/** Rounding moves points by far less than this, and no eye can see it. */
const tolerance = 1e-4

const close = (a: number, b: number): boolean => Math.abs(a - b) <= tolerance
const samePoint = (p: Point, q: Point): boolean => close(p[0], q[0]) && close(p[1], q[1])
const isPainted = (shape: Shape): boolean => !isSprite(shape)
const alphaOf = ({ shape, pen }: Placed): number => pen.opacity * (isPainted(shape) && !pen.gradient ? pen.color.a : 1)
const inkWidth = ({ pen }: Placed): number => (pen.lineWidth === undefined ? -1 : pen.lineWidth * meanScale(pen))

function isInvisible(drawn: Placed | undefined): boolean {
  if (!drawn) return false
  const outline = outlineOf(drawn.shape, drawn.pen)
  if (alphaOf(drawn) === 0 || outline.length < 2) return true
  if (isLine(drawn.shape)) return inkWidth(drawn) === 0
  const { left, right, bottom, top } = boundsOfPath(outline)
  return outline.length < 3 || close(left, right) || close(bottom, top)
}

const withoutRepeats = (path: Path, closed: boolean): Path =>
  path.filter((point, index) => (!closed && index === 0) || !samePoint(point, path.at(index - 1)!))

/** Whether two paths pass the same points, in either direction, and from any start if they are closed. */
function samePath(first: Path, second: Path, filled: boolean): boolean {
  const closed = filled || [first, second].every((path) => samePoint(path[0]!, path.at(-1)!))
  const a = withoutRepeats(first, closed)
  const b = withoutRepeats(second, closed)
  if (a.length !== b.length) return false
  if (a.length === 0) return filled || samePoint(first[0]!, second[0]!)
  const matches = (path: Path, start: number): boolean =>
    a.every((point, index) => samePoint(point, path[(start + index) % path.length]!))
  return [b, b.toReversed()].some((path) => (closed ? path.some((_, start) => matches(path, start)) : matches(path, 0)))
}

/** Curves that are turned differently get their points in different places, so each is held against the other's line. */
function sameCurve(a: Placed, b: Placed): boolean {
  const first = outlineOf(a.shape, a.pen)
  const second = outlineOf(b.shape, b.pen)
  const { left, right, bottom, top } = boundsOfPath(first)
  const sag = Math.max(right - left, top - bottom) / 2000 + tolerance
  const follows = (points: Path, path: Path): boolean =>
    points.every((point) => nearLine(point, sag, [...path, path[0]!]))
  return follows(first, second) && follows(second, first)
}

const sameBytes = (a: Bitmap, b: Bitmap): boolean =>
  a === b || (a.width === b.width && a.height === b.height && a.rgba.every((byte, at) => byte === b.rgba[at]))

/** What a text or an image shows, apart from where it is. */
function contentOf(shape: Shape): string | undefined {
  if (shape.kind === 'image') return `image ${shape.smooth} ${shape.section?.pos} ${shape.section?.size} ${shape.url}`
  if (shape.kind === 'bitmap') return `pixels 0,0 ${shape.bitmap.width},${shape.bitmap.height}`
  if (shape.kind === 'bitmapSection') return `pixels ${shape.section.pos.join()} ${shape.section.size.join()}`
  if (shape.kind !== 'text') return undefined
  const { bold = false, italic = false, font, align = 'left' } = shape.style
  const lines = linesOf(shape.text)
  return JSON.stringify([lines, bold, italic, font, lines.length > 1 && align])
}

const landmarks: Path = [[0, 0], [1000, 0], [0, 1000]] // prettier-ignore

function sameForm(a: Placed, b: Placed): boolean {
  if (isLine(a.shape) !== isLine(b.shape) || contentOf(a.shape) !== contentOf(b.shape)) return false
  if (isLine(a.shape) && !close(inkWidth(a), inkWidth(b))) return false
  if ('bitmap' in a.shape && 'bitmap' in b.shape && !sameBytes(a.shape.bitmap, b.shape.bitmap)) return false
  const samePlace = landmarks.every((point) => samePoint(transformPoint(a.pen, point), transformPoint(b.pen, point)))
  if (samePlace && ('bitmap' in a.shape || JSON.stringify(a.shape) === JSON.stringify(b.shape))) return true
  const first = outlineOf(a.shape, a.pen)
  const second = outlineOf(b.shape, b.pen)
  if (first.length === 0 || second.length === 0) return false
  if (contentOf(a.shape) !== undefined) return first.every((corner, index) => samePoint(corner, second[index]!))
  return samePath(first, second, !isLine(a.shape)) || ('radius' in a.shape && 'radius' in b.shape && sameCurve(a, b))
}

/** The numbers that say what a pen paints with: a colour, or a gradient's kind, place and colours. */
function paintOf({ color, gradient }: Pen): readonly number[] {
  if (!gradient) return [color.r, color.g, color.b]
  const { radial, from, to, colors } = gradient.node
  const ends = [from, to].flatMap((point) => transformPoint(gradient.matrix, point))
  return [Number(radial), ...ends, ...colors.flatMap(({ r, g, b, a }) => [r, g, b, a])]
}

function sameInk(a: Placed, b: Placed): boolean {
  const [first, second] = [paintOf(a.pen), paintOf(b.pen)]
  const samePaint = first.length === second.length && first.every((value, at) => close(value, second[at]!))
  return close(alphaOf(a), alphaOf(b)) && (!isPainted(a.shape) || samePaint)
}

/** Whether two chains of clips and fades match. `matched` holds the pairs already seen to. */
function sameGroups(first: Group | undefined, second: Group | undefined, matched: Map<Group, Group>): boolean {
  const pairs: [Group, Group][] = []
  let a = first
  let b = second
  while (a && b && matched.get(a) !== b) {
    if (a.clip && b.clip ? !samePath(a.clip, b.clip, true) : a.clip || b.clip || !close(a.opacity, b.opacity))
      return false
    pairs.push([a, b])
    a = a.outer
    b = b.outer
  }
  if (!a !== !b) return false
  for (const pair of pairs) matched.set(...pair)
  return true
}

/**
 * Whether two pictures paint the same shapes in the same places, colours and order, however their trees are built.
 * Blanks and invisible shapes do not count. Shapes that others cover do.
 */
export function looksTheSame(first: Picture, second: Picture): boolean {
  if (first === second) return true
  const left = shapesOf(first, rootPen(1, 1, 0, 0))
  const right = shapesOf(second, rootPen(1, 1, 0, 0))
  const matched = new Map<Group, Group>()
  let i = 0
  let j = 0
  while (i < left.length || j < right.length) {
    const a = left[i]
    const b = right[j]
    if (a && b && sameInk(a, b) && sameForm(a, b) && sameGroups(a.pen.group, b.pen.group, matched)) {
      i++
      j++
    } else if (isInvisible(a)) i++
    else if (isInvisible(b)) j++
    else return false
  }
  return true
}
