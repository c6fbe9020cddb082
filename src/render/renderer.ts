import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import { packColor, toByte } from './css.js'
import { boxOf } from './fast/box.js'
import { takesCalls } from './fast/busy.js'
import { forgetCanvasKind, kindOf, type CanvasKind } from './fast/canvas-kind.js'
import { createCanvasPainter } from './fast/canvas-painter.js'
import { createCuller } from './fast/culling.js'
import { createExtents } from './fast/extent.js'
import type { Painter, Setting } from './fast/frame.js'
import { sampleOf } from './fast/sample.js'
import type { Context, Host } from './host.js'
import { rendererOf, type DrawFrame } from './page-renderer.js'
import { rootPen } from './pen.js'
import { createPixelPainter } from './pixels/pixel-painter.js'
import { softwareWayFor } from './pixels/technique.js'
import type { Renderer, RendererOptions, Resolution } from './types.js'

/** What is kept between frames, for as long as the canvas's size, the resolution and the fonts stay the same. */
type Memory = {
  readonly key: string
  readonly setting: Setting
  readonly painters: Partial<Record<'canvas' | 'pixels' | 'stampedPolygons' | 'gpu', Painter>>
  shown?: {
    readonly picture: Picture
    readonly background: number
    readonly painter: Painter
    readonly reach: number
  }
}

/** Wider hairlines than this would make stamps too big. */
const maxStampedHairline = 16

/** Handing a frame over from WebGL costs about as much as this many calls to an accelerated canvas. */
const minCallsForGpu = 200

/** Browsers quietly shrink a WebGL surface that is bigger than this both ways. */
const maxGpuSide = 5760

/** After this many frames in a row that had to be painted whole, a repair is tried only once in that many. */
const patience = 8

/** What is known of shapes and lists holds at any size, until a font changes. */
type Measures = Pick<Setting, 'extents' | 'culler'>

function createSetting(context: Context, resolution: Resolution, host: Host, { extents, culler }: Measures): Setting {
  const { width, height } = context.canvas
  const { pixelsPerUnit, pixelsPerLine } = resolution
  const root = rootPen(pixelsPerUnit, -pixelsPerUnit, width / 2, height / 2)
  const margin = pixelsPerLine / 2 + 3
  return { context, box: boxOf(0, 0, width, height), root, hairline: pixelsPerLine, margin, host, extents, culler }
}

let renderersMade = 0
let gpuModule: typeof import('./gpu/gpu-painter.js') | undefined

/** The renderer for any context and host. Where there is no page, `gpu` must be false. */
export function frameDrawer(
  context: Context,
  host: Host,
  onFault: (sentence: string) => void,
  onArrival: () => void,
  gpu: boolean | undefined,
): DrawFrame {
  // Setting a canvas's width wipes it, even to the same width. It also resets this unused property, which gives it away.
  const rendererId = ++renderersMade
  let measures: Measures | undefined
  let memory: Memory | undefined
  let fetchingGpu: Promise<unknown> | undefined
  let kind: CanvasKind | undefined
  let canReadImages = true
  let wholeFrames = 0

  function gpuPainter({ setting, painters }: Memory): Painter | undefined {
    if (gpuModule) {
      const device = gpuModule.findDevice(gpu === true, onArrival)
      return device && (painters.gpu ??= gpuModule.createGpuPainter(device, setting, gpu === true))
    }
    fetchingGpu ??= import('./gpu/gpu-painter.js')
      .then((module) => (gpuModule = module))
      .then(() => onArrival(), console.warn)
    return undefined
  }

  function choosePainter(kept: Memory, picture: Picture, background: Color): Painter {
    const { setting, painters } = kept
    kind ??= kindOf(context, host)
    const fitsGpu = canReadImages && Math.max(setting.box.maxX, setting.box.maxY) <= maxGpuSide
    const wantsGpu = fitsGpu && (gpu ?? (kind !== 'software' && takesCalls(picture, minCallsForGpu)))
    const byGpu = wantsGpu ? gpuPainter(kept) : undefined
    if (byGpu) return byGpu
    const mayWritePixels =
      kind === 'software' && canReadImages && toByte(background.a) === 255 && setting.hairline <= maxStampedHairline
    const way = mayWritePixels ? softwareWayFor(sampleOf(picture, setting), setting.box) : 'canvas'
    if (way !== 'canvas') return (painters[way] ??= createPixelPainter(setting, way === 'stampedPolygons'))
    return (painters.canvas ??= createCanvasPainter(setting, kind === 'software', canReadImages))
  }

  function paint(kept: Memory, picture: Picture, background: Color): void {
    const { shown } = kept
    const isIntact = shown?.background === packColor(background) && context.lineDashOffset === rendererId
    if (isIntact && shown.picture === picture) return
    const painter = choosePainter(kept, picture, background)
    const mayRepair = isIntact && shown.reach < Infinity && shown.painter === painter
    const isWorthTrying = wholeFrames < patience || wholeFrames % patience === 0
    const isRepaired = mayRepair && isWorthTrying && painter.repair(shown.picture, picture, background, shown.reach)
    wholeFrames = isRepaired ? 0 : wholeFrames + 1
    const reach = isRepaired ? shown.reach : painter.paint(picture, background)
    context.lineDashOffset = rendererId
    kept.shown = { picture, background: packColor(background), painter, reach }
  }

  return function draw(picture, background, resolution, news?) {
    const { width, height } = context.canvas
    const key = [width, height, resolution.pixelsPerUnit, resolution.pixelsPerLine].join()
    if (news === 'contextrestored') forgetCanvasKind()
    if (!measures || news === 'loadingdone' || measures.extents.haveFontsChanged()) {
      const extents = createExtents(host)
      measures = { extents, culler: createCuller(extents, onFault) }
      memory = undefined
    }
    if (news || memory?.key !== key)
      memory = { key, setting: createSetting(context, resolution, host, measures), painters: {} }
    try {
      if (width * height > 0) paint(memory, picture, background)
    } catch (error) {
      measures = undefined
      // An image from another site may be drawn by a canvas, but not read back or given to WebGL.
      if (!canReadImages || (error as Error).name !== 'SecurityError') throw error
      canReadImages = false
      draw(picture, background, resolution)
    }
  }
}

/**
 * Draws pictures on a canvas, for callers who own the loop. It repaints only what differs from the frame before, so
 * nothing else should draw on the canvas, and a picture must not be changed once it has been drawn.
 */
export const createRenderer = (canvas: HTMLCanvasElement, options: RendererOptions = {}): Renderer =>
  rendererOf((...tools) => frameDrawer(...tools, options.gpu), canvas, options)
