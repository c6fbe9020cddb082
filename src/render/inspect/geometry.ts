import type { Shape } from '../../core/picture/picture.js'
import type { Path, Point } from '../../core/geometry/point.js'
import { cos, sin } from '../../core/geometry/trigonometry.js'
import { rectanglePath } from '../../core/picture/shapes.js'
import { capitalHeight, firstBaseline, linePitch, linesOf, textScale } from '../../core/picture/text-layout.js'
import { textWidth } from '../../core/picture/text-metrics.js'
import { isStroked, trace, type Figure } from '../outline.js'
import { transformPoint, type Matrix } from '../pen.js'
import { sizeOf } from '../sprite-layout.js'
import { shareBeforeOrigin } from '../text-align.js'

/** A box in picture coordinates. */
export type Bounds = { readonly left: number; readonly right: number; readonly bottom: number; readonly top: number }

/** Whether a shape is a line, not an area. */
export const isLine = (shape: Shape): boolean => isStroked(shape as Figure)

/** How much a matrix stretches lengths, on average over all directions. */
export const meanScale = ({ a, b, c, d }: Matrix): number => Math.sqrt(Math.abs(a * d - b * c))

/** How far tails hang below the baseline, and accents rise above the capitals. */
const overhang = 0.3 * capitalHeight

type Text = Extract<Shape, { kind: 'text' }>

/** The box of a text, from some way above its first line's capitals to some way below its last baseline. */
function textBox({ text, style }: Text, rise: number, tail: number): Path {
  const lines = linesOf(text)
  const size = textScale(style)
  const width = textWidth(text, style) * Math.sign(size)
  const left = 0 - width * shareBeforeOrigin(style)
  const first = firstBaseline(style, lines.length)
  const top = (capitalHeight + rise - first) * size
  const bottom = -(first + (lines.length - 1) * linePitch + tail) * size
  // prettier-ignore
  return [[left, bottom], [left, top], [left + width, top], [left + width, bottom]]
}

/** The box of a text's letters, from the top of its capitals to its last baseline or the tails below it. */
function lettersBox(shape: Text): Path {
  const hasTails = !/^[A-PR-Z\d\s.:!?+=-]*$/.test(linesOf(shape.text).at(-1)!)
  return shape.text.trim() === '' ? [] : textBox(shape, 0, hasTails ? overhang : 0)
}

/** Points along a figure's outline. Arcs get one at every multiple of 5 degrees, so quarter turns are exact. */
function figurePoints(figure: Figure): Path {
  const points: Point[] = []
  const add = (x: number, y: number): void => void points.push([x, y])
  const step = Math.PI / 36
  trace(figure, {
    moveTo: add,
    lineTo: add,
    arc(x, y, radius, from, to, backwards) {
      const angles = [Math.min(from, to)]
      const end = Math.max(from, to)
      for (let index = Math.floor(angles[0]! / step + 1.001); index * step < end - 1e-6; index++)
        angles.push(index * step)
      angles.push(end)
      for (const angle of backwards ? angles.reverse() : angles) add(x + radius * cos(angle), y + radius * sin(angle))
    },
  })
  return points
}

/** The corners of the room that a shape takes, unless it is a figure with an outline to trace. */
export function frameOf(shape: Shape): Path | undefined {
  switch (shape.kind) {
    case 'blank':
      return []
    case 'text':
      // The same height for any letters, so that lines are spaced evenly and stay put as they change.
      return shape.text === '' ? [] : textBox(shape, overhang, overhang)
    case 'rectangle':
      return rectanglePath(shape.width, shape.height)
    case 'image':
    case 'bitmap':
    case 'bitmapSection':
      return rectanglePath(...sizeOf(shape))
    default:
      return undefined
  }
}

const localOutline = (shape: Shape): Path =>
  shape.kind === 'text' ? lettersBox(shape) : (frameOf(shape) ?? figurePoints(shape as Figure))

/** A shape as a polygon or a line of points, after a transform. A ring's hole is joined to its edge by a seam. */
export const outlineOf = (shape: Shape, matrix: Matrix): Path =>
  localOutline(shape).map((point) => transformPoint(matrix, point))

/** The box round some points. With no points it is inside out. */
export function boundsOfPath(path: Path, margin = 0): Bounds {
  let left = Infinity
  let right = -Infinity
  let bottom = Infinity
  let top = -Infinity
  for (const [x, y] of path) {
    left = Math.min(left, x - margin)
    right = Math.max(right, x + margin)
    bottom = Math.min(bottom, y - margin)
    top = Math.max(top, y + margin)
  }
  return { left, right, bottom, top }
}

/** A box's corners, counter-clockwise from the bottom left. */
// prettier-ignore
export const cornersOfBounds = ({ left, right, bottom, top }: Bounds): Path =>
  [[left, bottom], [right, bottom], [right, top], [left, top]]

export const isEmpty = ({ left, right, bottom, top }: Bounds): boolean => !(left <= right && bottom <= top)

export const overlapOf = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.max(a.left, b.left),
  right: Math.min(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
  top: Math.min(a.top, b.top),
})

export const unionOf = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.min(a.left, b.left),
  right: Math.max(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
  top: Math.max(a.top, b.top),
})

/** Whether a point is inside a polygon, by the even-odd rule. */
export function insidePolygon([x, y]: Point, path: Path): boolean {
  let inside = false
  path.forEach(([x1, y1], index) => {
    const [x2, y2] = path[(index + 1) % path.length]!
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) inside = !inside
  })
  return inside
}

/** Whether a point is within some distance of a line through points. */
export const nearLine = ([x, y]: Point, distance: number, path: Path): boolean =>
  path.slice(1).some(([x2, y2], index) => {
    const [x1, y1] = path[index]!
    const dx = x2 - x1
    const dy = y2 - y1
    const along = Math.min(1, Math.max(0, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0))
    return Math.hypot(x1 + along * dx - x, y1 + along * dy - y) <= distance
  })
