import type { Shape } from '../core/picture/picture.js'
import { cssColor } from './css.js'
import type { Context, Host } from './host.js'
import { paintFigure, paintText } from './paint-figure.js'
import { paintSprite } from './paint-image.js'
import type { Brush } from './paint.js'
import { transformPoint, type Pen } from './pen.js'
import { closeSeams } from './seams/close-seams.js'
import { isSprite } from './sprite.js'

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

/** Paints one shape. `hairline` is the width in pixels of a line that has none of its own. */
export function paintShape(context: Context, shape: Shape, pen: Pen, hairline: number, host: Host): void {
  context.globalAlpha = pen.opacity
  if (shape.kind === 'text') paintText(context, shape, pen, host.fontOf(shape.style), styleOf)
  else if (isSprite(shape)) paintSprite(context, shape, pen, host)
  else if (shape.kind !== 'blank') paintFigure(context, shape, pen, hairline, styleOf)
}

/** The brush that paints every kind of shape, and leaves no seams. */
export const fullBrush = (host: Host): Brush => ({
  createContext: host.createContext,
  prepare: closeSeams,
  paint: (context, shape, pen, hairline) => paintShape(context, shape, pen, hairline, host),
})
