import type { Color } from '../core/picture/color.js'
import type { Picture, Shape } from '../core/picture/picture.js'
import { cssColor } from './css.js'
import { trace } from './outline.js'
import type { Context, Host } from './host.js'
import { rootPen, type Group, type Pen, type Placed } from './pen.js'
import type { Resolution } from './types.js'
import { shapesOf } from './walk.js'

export const standardResolution: Resolution = { pixelsPerUnit: 1, pixelsPerLine: 1 }

export type Rect = readonly [x: number, y: number, width: number, height: number]

const allOf = ({ canvas }: Context): Rect => [0, 0, canvas.width, canvas.height]

/** Makes a canvas transparent, or a part of it, and sets what every shape takes for granted. */
export function wipe(context: Context, part: Rect = allOf(context)): Context {
  context.resetTransform()
  context.clearRect(...part)
  context.globalAlpha = 1
  // These two make text as wide as `textWidth` says.
  context.fontKerning = 'none'
  context.textRendering = 'geometricPrecision'
  return context
}

const copyRect = (from: Context, to: Context, rect: Rect): void => to.drawImage(from.canvas, ...rect, ...rect)

/** Where the layers for fades come from, and optionally how to clear and copy less than all of one. */
type Layers = Pick<Host, 'createContext'> & { rectFor?(group: Group): Rect; readonly copy?: typeof copyRect }

/** Gives a function that closes and opens clips and layers until it is in a group, and says where to paint. */
export function groupOpener(
  base: Context,
  { createContext, rectFor = () => allOf(base), copy = copyRect }: Layers,
): (group: Group | undefined) => Context {
  const open: Group[] = []
  const layers = [base]
  const current = (): Context => layers[open.at(-1)?.layers ?? 0]!
  return (target) => {
    const missing: Group[] = []
    let shared = target
    for (; shared && open[shared.depth] !== shared; shared = shared.outer) missing.push(shared)
    while (open.at(-1) !== shared) {
      const inner = current()
      const group = open.pop()!
      if (group.clip) {
        inner.restore()
      } else {
        current().resetTransform()
        current().imageSmoothingEnabled = false
        current().globalAlpha = group.opacity
        copy(inner, current(), rectFor(group))
      }
    }
    for (const group of missing.reverse()) {
      open.push(group)
      const context = (layers[group.layers] ??= createContext(base.canvas.width, base.canvas.height))
      if (group.clip) {
        context.save()
        context.resetTransform()
        context.beginPath()
        trace({ kind: 'polygon', path: group.clip }, context)
        context.clip('evenodd')
      } else {
        wipe(context, rectFor(group))
      }
    }
    return current()
  }
}

/** How `paint` puts shapes on a canvas. */
export type Brush = Pick<Host, 'createContext'> & {
  /** Sees a frame's shapes before they are painted, and may change them. */
  prepare(shapes: Placed[]): unknown
  paint(context: Context, shape: Shape, pen: Pen, hairline: number): void
}

/** Paints a whole frame, one shape after another. */
export function paint(
  context: Context,
  picture: Picture,
  background: Color,
  { pixelsPerUnit, pixelsPerLine }: Resolution,
  brush: Brush,
  onFault: (sentence: string) => void,
): void {
  const { width, height } = context.canvas
  if (width * height === 0) return
  const root = rootPen(pixelsPerUnit, -pixelsPerUnit, width / 2, height / 2)
  const shapes = shapesOf(picture, root, onFault)
  brush.prepare(shapes)
  wipe(context).fillStyle = cssColor(background)
  context.fillRect(0, 0, width, height)
  const enter = groupOpener(context, brush)
  for (const { shape, pen } of shapes) brush.paint(enter(pen.group), shape, pen, pixelsPerLine)
  enter(undefined)
}
