import type { Shape } from '../core/picture/picture.js'
import { firstBaseline, linePitch, linesOf, textScale } from '../core/picture/text-layout.js'
import { cssColor } from './css.js'
import type { Context, Host } from './host.js'
import { isStroked, trace, type Figure } from './outline.js'
import { isSprite, paintSprite } from './paint-image.js'
import { transformPoint, type Matrix, type Pen } from './pen.js'
import { placeHairline } from './snap.js'

const setMatrix = (context: Context, { a, b, c, d, e, f }: Matrix): void => context.setTransform(a, b, c, d, e, f)

/** The pen's colour or gradient, for a canvas whose transform is already set. */
function styleOf(context: Context, { color, gradient }: Pen): string | CanvasGradient {
  if (!gradient) return cssColor(color)
  const { from, to, radial, colors } = gradient.node
  const fromPixels = context.getTransform().inverse()
  const [start, end] = [from, to].map((point) => transformPoint(fromPixels, transformPoint(gradient.matrix, point)))
  const length = Math.hypot(end![0] - start![0], end![1] - start![1])
  if (!(length > 0)) return cssColor(colors.at(-1)!)
  const style = radial
    ? context.createRadialGradient(...start!, 0, ...start!, length)
    : context.createLinearGradient(...start!, ...end!)
  colors.forEach((stop, index) => style.addColorStop(index / (colors.length - 1) || 0, cssColor(stop)))
  return style
}

function paintText(context: Context, { text, style }: Extract<Shape, { kind: 'text' }>, pen: Pen, host: Host): void {
  const lines = linesOf(text)
  const first = firstBaseline(style, lines.length)
  const size = textScale(style)
  // Text is made for a y axis that points down.
  context.setTransform(pen.a * size, pen.b * size, -pen.c * size, -pen.d * size, pen.e, pen.f)
  context.fillStyle = styleOf(context, pen)
  context.font = host.fontOf(style)
  context.textAlign = style.align ?? 'left'
  lines.forEach((line, index) => context.fillText(line, 0, first + index * linePitch))
}

function paintFigure(context: Context, figure: Figure, pen: Pen, hairline: number): void {
  const { lineWidth } = pen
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

/** Paints one shape. `hairline` is the width in pixels of a line that has none of its own. */
export function paintShape(context: Context, shape: Shape, pen: Pen, hairline: number, host: Host): void {
  context.globalAlpha = pen.opacity
  if (shape.kind === 'rectangle' && !pen.gradient) {
    setMatrix(context, pen)
    context.fillStyle = cssColor(pen.color)
    context.fillRect(-shape.width / 2, -shape.height / 2, shape.width, shape.height)
  } else if (shape.kind === 'text') {
    paintText(context, shape, pen, host)
  } else if (isSprite(shape)) {
    paintSprite(context, shape, pen, host)
  } else if (shape.kind !== 'blank') {
    paintFigure(context, shape, pen, hairline)
  }
}
