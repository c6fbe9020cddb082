import type { Rectangle, Shape } from '../../core/picture/picture.js'
import {
  firstBaseline,
  fontSize,
  linePitch,
  linesOf,
  textScale,
  withDirection,
} from '../../core/picture/text-layout.js'
import { cssFamilies, isFontFile, standardFonts } from '../css.js'
import { unchanged } from '../matrix.js'
import { isStroked, type Figure } from '../outline.js'
import { isSmooth, isSnapped, placeSprite, sectionOf, sizeOf } from '../sprite-layout.js'
import { isSprite, type Sprite } from '../sprite.js'
import { transformPoint, type Matrix, type Pen } from '../pen.js'
import { isUpright, placeHairline } from '../snap.js'
import type { Definitions } from './definitions.js'
import { element, escapeXml, matrixText, numbers, paintAttributes, pathData, type Attributes } from './markup.js'

/** Text and images are made for a y axis that points down. */
const flipped = ({ a, b, c, d, e, f }: Matrix, size = 1): Matrix => ({
  a: a * size,
  b: b * size,
  c: -c * size,
  d: -d * size,
  e,
  f,
})

/** Where a shape goes, and how faded it is. */
const placement = (matrix: Matrix, { opacity }: Pen): Attributes => ({
  transform: matrix === unchanged ? undefined : matrixText(matrix),
  opacity: opacity < 1 ? opacity : undefined,
})

const paintOf = (use: 'fill' | 'stroke', pen: Pen, matrix: Matrix, definitions: Definitions): Attributes =>
  pen.gradient ? { [use]: `url(#${definitions.gradient(pen.gradient, matrix)})` } : paintAttributes(use, pen.color)

export function shapeMarkup(shape: Shape, pen: Pen, definitions: Definitions): string {
  if (shape.kind === 'blank') return ''
  if (shape.kind === 'text') return textMarkup(shape, pen, definitions)
  return isSprite(shape) ? spriteMarkup(shape, pen, definitions) : figureMarkup(shape, pen, definitions)
}

/** How much of a section's rim to leave out. SVG has no way to stop smoothing from reading the pixels beyond it. */
function insetFor(sprite: Sprite, matrix: Matrix, { size: [across, down] }: Rectangle): number {
  const [width, height] = sizeOf(sprite)
  const zoomX = Math.hypot(matrix.a, matrix.b) * Math.abs(width / across)
  const zoomY = Math.hypot(matrix.c, matrix.d) * Math.abs(height / down)
  const isOneToOne = zoomX === 1 && zoomY === 1 && (matrix.e - across / 2) % 1 === 0 && (matrix.f - down / 2) % 1 === 0
  if (isSnapped(sprite, matrix) || (isOneToOne && isUpright(matrix))) return 0
  const smoothing = isSmooth(sprite) ? 0.5 : 0
  const softEdge = isUpright(matrix) ? 0 : 0.75 / Math.min(zoomX, zoomY)
  return Math.min(Math.max(smoothing, softEdge), Math.abs(across) / 4, Math.abs(down) / 4)
}

function spriteMarkup(sprite: Sprite, pen: Pen, definitions: Definitions): string {
  const size = sizeOf(sprite)
  const [width, height] = [Math.abs(size[0]), Math.abs(size[1])]
  const matrix = flipped(placeSprite(sprite, pen))
  const section = sectionOf(sprite)
  if (width * height === 0 || (sprite.kind !== 'image' && sprite.bitmap.rgba.length === 0)) return ''
  const id =
    sprite.kind === 'image'
      ? definitions.image(sprite.url, sprite.smooth, section !== undefined)
      : definitions.bitmap(sprite.bitmap)
  const whole: Rectangle = { pos: [0, 0], size: sprite.kind === 'image' ? [1, 1] : size }
  const { pos: [x, y], size: [across, down] } = section ?? whole // prettier-ignore
  const inset = section ? insetFor(sprite, matrix, section) : 0
  const viewBox = numbers(
    Math.min(x, x + across) + inset,
    Math.min(y, y + down) + inset,
    Math.abs(across) - 2 * inset,
    Math.abs(down) - 2 * inset,
  )
  const frame = { x: -width / 2, y: -height / 2, width, height, viewBox, preserveAspectRatio: 'none' }
  return element('g', placement(matrix, pen), element('svg', frame, element('use', { href: `#${id}` })))
}

const hairlineStroke: Attributes = { 'vector-effect': 'non-scaling-stroke' }
const squareStroke: Attributes = {
  'stroke-linecap': 'square',
  'stroke-linejoin': 'miter',
  'shape-rendering': 'crispEdges',
}

/** A browser keeps seven digits, so a path far from its origin is given from a near one. */
function nearer(figure: Figure, pen: Pen): { figure: Figure; matrix: Matrix; stroke?: Attributes } {
  if (!('path' in figure)) return { figure, matrix: pen }
  if (figure.kind === 'polygon') {
    return { figure: { ...figure, path: figure.path.map((point) => transformPoint(pen, point)) }, matrix: unchanged }
  }
  if (pen.lineWidth === undefined) {
    // Transformed here, a hairline shows even when a scale of 0 has flattened it.
    const { path, isSquare } = placeHairline(figure.path, pen, 1)
    return { figure: { ...figure, path }, matrix: unchanged, stroke: isSquare ? squareStroke : {} }
  }
  const distance = (point: readonly [number, number]): number => Math.hypot(...transformPoint(pen, point))
  const origin = figure.path.reduce((best, point) => (distance(point) < distance(best) ? point : best), [0, 0])
  const [e, f] = transformPoint(pen, origin)
  return {
    figure: { ...figure, path: figure.path.map(([x, y]) => [x - origin[0], y - origin[1]]) },
    matrix: { ...pen, e, f },
  }
}

function figureMarkup(given: Figure, pen: Pen, definitions: Definitions): string {
  const { figure, matrix, stroke } = nearer(given, pen)
  const d = pathData(figure)
  const width = pen.lineWidth === undefined ? hairlineStroke : { 'stroke-width': pen.lineWidth }
  const paint = isStroked(figure)
    ? { fill: 'none', ...paintOf('stroke', pen, matrix, definitions), ...width, ...stroke }
    : paintOf('fill', pen, matrix, definitions)
  return d && element('path', { ...placement(matrix, pen), ...paint, d })
}

function textMarkup({ text, style }: Extract<Shape, { kind: 'text' }>, pen: Pen, definitions: Definitions): string {
  if (isFontFile(style.font)) definitions.font(style.font)
  const matrix = flipped(pen, textScale(style))
  const lines = linesOf(text)
  const first = firstBaseline(style, lines.length)
  const attributes = {
    ...placement(matrix, pen),
    ...paintOf('fill', pen, matrix, definitions),
    'font-family': cssFamilies(style, standardFonts),
    'font-size': fontSize,
    'font-weight': style.bold ? 'bold' : undefined,
    'font-style': style.italic ? 'italic' : undefined,
    'text-anchor': style.align === 'center' ? 'middle' : style.align === 'right' ? 'end' : undefined,
    'text-rendering': 'geometricPrecision',
    'xml:space': 'preserve',
    style: 'white-space:pre;font-kerning:none',
  }
  return lines
    .map((line, index) =>
      element('text', { ...attributes, y: first + index * linePitch }, escapeXml(withDirection(line))),
    )
    .join('\n')
}
