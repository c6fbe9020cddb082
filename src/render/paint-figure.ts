// Paints the shapes that take the pen's colour: figures and text.

import type { Shape } from '../core/picture/picture.js'
import { firstBaseline, linePitch, linesOf, textScale, withDirection } from '../core/picture/text-layout.js'
import type { Context } from './host.js'
import { isStroked, trace, type Figure } from './outline.js'
import { transformPoint, type Matrix, type Pen } from './pen.js'
import { placeHairline } from './snap.js'

/** What a pen paints with, on a canvas whose transform is already set. */
type StyleOf = (context: Context, pen: Pen) => string | CanvasGradient

const setMatrix = (context: Context, { a, b, c, d, e, f }: Matrix): void => context.setTransform(a, b, c, d, e, f)

export function paintText(
  context: Context,
  { text, style }: Extract<Shape, { kind: 'text' }>,
  pen: Pen,
  font: string,
  styleOf: StyleOf,
): void {
  const lines = linesOf(text)
  const first = firstBaseline(style, lines.length)
  const size = textScale(style)
  // Text is made for a y axis that points down.
  context.setTransform(pen.a * size, pen.b * size, -pen.c * size, -pen.d * size, pen.e, pen.f)
  context.fillStyle = styleOf(context, pen)
  context.font = font
  context.textAlign = style.align ?? 'left'
  lines.forEach((line, index) => context.fillText(withDirection(line), 0, first + index * linePitch))
}

export function paintFigure(context: Context, figure: Figure, pen: Pen, hairline: number, styleOf: StyleOf): void {
  const { lineWidth } = pen
  if (figure.kind === 'rectangle' && !pen.gradient) {
    setMatrix(context, pen)
    context.fillStyle = styleOf(context, pen)
    return context.fillRect(-figure.width / 2, -figure.height / 2, figure.width, figure.height)
  }
  const crisp =
    figure.kind === 'line' && lineWidth === undefined ? placeHairline(figure.path, pen, hairline) : undefined
  context.beginPath()
  // A path keeps its place when the transform changes after it has been traced.
  if ('path' in figure) {
    // A canvas has too few digits for points far from the origin, so they are transformed here.
    context.resetTransform()
    trace({ kind: 'line', path: crisp?.path ?? figure.path.map((point) => transformPoint(pen, point)) }, context)
  } else {
    setMatrix(context, pen)
    trace(figure, context)
  }
  if (!isStroked(figure)) {
    if (pen.gradient) setMatrix(context, pen.gradient.matrix)
    context.fillStyle = styleOf(context, pen)
    return context.fill('evenodd')
  }
  if (lineWidth === undefined) context.resetTransform()
  else setMatrix(context, { ...pen, e: 0, f: 0 })
  context.strokeStyle = styleOf(context, pen)
  context.lineCap = crisp?.isSquare ? 'square' : 'round'
  context.lineJoin = crisp?.isSquare ? 'miter' : 'round'
  // Up to a width of 1, a canvas takes a short cut that leaves corners faint.
  context.lineWidth = lineWidth ?? (crisp?.isSquare ? crisp.width + 0.001 : (crisp?.width ?? hairline))
  if (lineWidth !== 0) context.stroke()
}
