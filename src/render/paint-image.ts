import { entryIn } from '../core/collections.js'
import type { Bitmap, Rectangle } from '../core/picture/picture.js'
import type { Context, Host } from './host.js'
import type { Rect } from './paint.js'
import type { Matrix } from './pen.js'
import { isSmooth, placeSprite, sectionOf, sizeOf } from './sprite-layout.js'
import type { Sprite } from './sprite.js'

type Source = HTMLImageElement | HTMLCanvasElement

let bitmapCanvases = new WeakMap<Bitmap, Context | undefined>()
let sharedContext: Context | undefined
let cuts = new WeakMap<object, Map<string, Source>>()

/** Drops every canvas that holds a copy of an image. They go blank when the browser loses its graphics memory. */
export function forgetCopies(): void {
  bitmapCanvases = new WeakMap()
  cuts = new WeakMap()
  sharedContext = undefined
}

/** A bitmap gets a canvas of its own on its second use. Those that last one frame, as in a field, share one. */
function canvasOf(bitmap: Bitmap, host: Host): Source | undefined {
  const { width, height } = bitmap
  let context = bitmapCanvases.get(bitmap)
  if (!context && width * height > 0) {
    const isKnown = bitmapCanvases.has(bitmap)
    const canShare = !isKnown && sharedContext?.canvas.width === width && sharedContext.canvas.height === height
    context = canShare ? sharedContext! : host.createContext(width, height)
    context.putImageData(host.imageDataOf(bitmap), 0, 0)
    bitmapCanvases.set(bitmap, isKnown ? context : undefined)
    if (!isKnown) sharedContext = context
  }
  return context?.canvas
}

/** The whole pixels that a section takes from an image. */
function pixelsIn({ pos, size }: Rectangle, source: Source): Rect {
  function along(axis: 0 | 1, side: number): readonly [first: number, count: number] {
    const ends = [pos[axis], pos[axis] + size[axis]]
    const first = Math.max(0, Math.floor(Math.min(...ends)))
    return [first, Math.min(side, Math.ceil(Math.max(...ends))) - first]
  }
  const [left, width] = along(0, source.width)
  const [top, height] = along(1, source.height)
  return [left, top, width, height]
}

/** How many pixels of an image's sections are kept, if they are all of one size. */
const maxCutPixels = 16_000_000

/** A canvas has a cost of its own, which is counted as this many more pixels. */
const pixelsPerCanvas = 4000

/** A part of an image on a canvas of its own. A canvas that is asked for a part takes in the pixels round it too. */
function cutOut(owner: object, source: Source, part: Rect, host: Host): Source {
  const [left, top, width, height] = part
  const known = entryIn(cuts, owner, () => new Map())
  let cut = known.get(`${part}`)
  if (!cut) {
    const context = host.createContext(width, height)
    context.drawImage(source, -left, -top)
    if (known.size * (width * height + pixelsPerCanvas) > maxCutPixels) known.clear()
    known.set(`${part}`, (cut = context.canvas))
  }
  return cut
}

export function paintSprite(context: Context, sprite: Sprite, matrix: Matrix, host: Host): void {
  const isFile = sprite.kind === 'image'
  const size = sizeOf(sprite)
  const section = sectionOf(sprite)
  const pixelsAcross = section ? undefined : Math.abs(size[0]) * (Math.abs(matrix.a) + Math.abs(matrix.b))
  const source = isFile ? (host.imageAt(sprite.url, pixelsAcross) as Source | undefined) : canvasOf(sprite.bitmap, host)
  if (!source) return
  const { a, b, c, d, e, f } = placeSprite(sprite, matrix)
  const target = [-size[0] / 2, -size[1] / 2, ...size] as const
  // Images are made for a y axis that points down.
  context.setTransform(a, b, -c, -d, e, f)
  context.imageSmoothingEnabled = isSmooth(sprite)
  if (!section) return context.drawImage(source, ...target)
  const part = pixelsIn(section, source)
  const [left, top, width, height] = part
  if (width <= 0 || height <= 0) return
  const cut = cutOut(isFile ? source : sprite.bitmap, source, part, host)
  context.drawImage(cut, section.pos[0] - left, section.pos[1] - top, ...section.size, ...target)
}
