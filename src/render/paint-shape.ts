import type { Bitmap, Shape, TextStyle } from '../core/picture/picture.js'
import { firstBaseline, linePitch, linesOf, textScale } from '../core/picture/text-layout.js'
import { cssColor } from './css.js'
import { isStroked, trace } from './outline.js'
import type { Pen } from './pen.js'

export type Context = CanvasRenderingContext2D

/** What painting needs from a page or from Node. */
export type Host = {
  createContext(width: number, height: number, settings?: CanvasRenderingContext2DSettings): Context
  imageDataOf(bitmap: Bitmap): ImageData
  /** The image at an address, if it is ready. */
  imageAt(url: string): CanvasImageSource | undefined
  /** A text style as a CSS font. */
  fontOf(style: TextStyle): string
}

const bitmapCanvases = new WeakMap<Bitmap, Context | undefined>()
let sharedContext: Context | undefined

/** A bitmap gets a canvas of its own on its second use. Those that last one frame, as in a field, share one. */
function canvasOf(bitmap: Bitmap, host: Host): CanvasImageSource {
  const { width, height } = bitmap
  let context = bitmapCanvases.get(bitmap)
  if (!context) {
    const isKnown = bitmapCanvases.has(bitmap)
    const canShare = !isKnown && sharedContext?.canvas.width === width && sharedContext.canvas.height === height
    context = canShare ? sharedContext! : host.createContext(width, height)
    context.putImageData(host.imageDataOf(bitmap), 0, 0)
    bitmapCanvases.set(bitmap, isKnown ? context : undefined)
    if (!isKnown) sharedContext = context
  }
  return context.canvas
}

/** Paints one shape. `hairline` is the width in pixels of a line that has none of its own. */
export function paintShape(context: Context, shape: Shape, pen: Pen, hairline: number, host: Host): void {
  const { a, b, c, d, e, f, lineWidth } = pen
  context.globalAlpha = pen.opacity
  // Text and images are made for a y axis that points down.
  const upright = (size: number): void => context.setTransform(a * size, b * size, -c * size, -d * size, e, f)
  switch (shape.kind) {
    case 'blank':
      return
    case 'text': {
      const lines = linesOf(shape.text)
      const first = firstBaseline(shape.style, lines.length)
      upright(textScale(shape.style))
      context.fillStyle = cssColor(pen.color)
      context.font = host.fontOf(shape.style)
      context.textAlign = shape.style.align ?? 'left'
      return lines.forEach((line, index) => context.fillText(line, 0, first + index * linePitch))
    }
    case 'bitmap':
    case 'bitmapSection': {
      const { width, height } = shape.bitmap
      const [x, y, w, h] = 'section' in shape ? [...shape.section.pos, ...shape.section.size] : [0, 0, width, height]
      upright(1)
      context.imageSmoothingEnabled = false
      if (width * height > 0) context.drawImage(canvasOf(shape.bitmap, host), x, y, w, h, -w / 2, -h / 2, w, h)
      return
    }
    case 'image': {
      const source = host.imageAt(shape.url)
      const [width, height] = shape.size
      upright(1)
      context.imageSmoothingEnabled = shape.smooth
      const target = [-width / 2, -height / 2, width, height] as const
      if (source && shape.section) context.drawImage(source, ...shape.section.pos, ...shape.section.size, ...target)
      else if (source) context.drawImage(source, ...target)
      return
    }
  }
  context.setTransform(a, b, c, d, e, f)
  if (isStroked(shape)) {
    context.beginPath()
    trace(shape, context)
    // The path keeps its place, so a hairline is as wide at every scale.
    if (lineWidth === undefined) context.resetTransform()
    context.strokeStyle = cssColor(pen.color)
    context.lineWidth = lineWidth ?? hairline
    if (lineWidth !== 0) context.stroke()
    return
  }
  context.fillStyle = cssColor(pen.color)
  if (shape.kind === 'rectangle')
    return context.fillRect(-shape.width / 2, -shape.height / 2, shape.width, shape.height)
  context.beginPath()
  trace(shape, context)
  context.fill('evenodd')
}
