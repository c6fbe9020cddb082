import type { Bitmap, Rectangle } from '../core/picture/picture.js'
import type { Point } from '../core/geometry/point.js'
import type { Context, Host } from './host.js'
import type { Matrix } from './pen.js'
import { isUpright, snap } from './snap.js'
import { sizeOf, type Sprite } from './sprite.js'

/** Pixel art that stands upright is drawn on whole pixels. */
export const isSnapped = (sprite: Sprite, matrix: Matrix): boolean =>
  !(sprite.kind === 'image' && sprite.smooth) && isUpright(matrix)

/** The transform that draws an upright, centred box with each side on the nearest line between pixels. */
export function snapBox({ a, b, c, d, e, f }: Matrix, size: Point): Matrix {
  const across = Math.abs(a * size[0] + c * size[1])
  const down = Math.abs(b * size[0] + d * size[1])
  const left = snap(e - across / 2)
  const right = snap(e + across / 2)
  const top = snap(f - down / 2)
  const bottom = snap(f + down / 2)
  const x = (right - left) / across || 0
  const y = (bottom - top) / down || 0
  return { a: a * x, b: b * y, c: c * x, d: d * y, e: (left + right) / 2, f: (top + bottom) / 2 }
}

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

/** The whole pixels that a section takes from an image: the first and how many, across and then down. */
function pixelsIn({ pos, size }: Rectangle, { width, height }: { width: number; height: number }): number[] {
  return [width, height].flatMap((side, axis) => {
    const ends = [pos[axis]!, pos[axis]! + size[axis]!]
    const first = Math.max(0, Math.floor(Math.min(...ends)))
    return [first, Math.min(side, Math.ceil(Math.max(...ends))) - first]
  })
}

/** How many pixels of an image's sections are kept, if they are all of one size. */
const maxCutPixels = 16_000_000

/** A part of an image on a canvas of its own. A canvas that is asked for a part takes in the pixels round it too. */
function cutOut(owner: object, source: Source, part: readonly number[], host: Host): Source {
  const [left, width, top, height] = part as [number, number, number, number]
  const known = cuts.get(owner) ?? cuts.set(owner, new Map()).get(owner)!
  let cut = known.get(`${part}`)
  if (!cut) {
    const context = host.createContext(width, height)
    context.drawImage(source, -left, -top)
    if (known.size * (width * height + 4000) > maxCutPixels) known.clear()
    known.set(`${part}`, (cut = context.canvas))
  }
  return cut
}

export function paintSprite(context: Context, sprite: Sprite, matrix: Matrix, host: Host): void {
  const isFile = sprite.kind === 'image'
  const size = sizeOf(sprite)
  const { section } = sprite as { section?: Rectangle }
  const pixelsAcross = section ? undefined : Math.abs(size[0]) * (Math.abs(matrix.a) + Math.abs(matrix.b))
  const source = isFile ? (host.imageAt(sprite.url, pixelsAcross) as Source | undefined) : canvasOf(sprite.bitmap, host)
  if (!source) return
  const { a, b, c, d, e, f } = isSnapped(sprite, matrix) ? snapBox(matrix, size) : matrix
  const target = [-size[0] / 2, -size[1] / 2, ...size] as const
  // Images are made for a y axis that points down.
  context.setTransform(a, b, -c, -d, e, f)
  context.imageSmoothingEnabled = isFile && sprite.smooth
  if (!section) return context.drawImage(source, ...target)
  const part = pixelsIn(section, source)
  if (part[1]! <= 0 || part[3]! <= 0) return
  const cut = cutOut(isFile ? source : sprite.bitmap, source, part, host)
  context.drawImage(cut, section.pos[0] - part[0]!, section.pos[1] - part[2]!, ...section.size, ...target)
}
