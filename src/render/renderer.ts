import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import { packColor, toByte } from './css.js'
import { boxOf } from './fast/box.js'
import { createCanvasPainter } from './fast/canvas-painter.js'
import { createCuller } from './fast/culling.js'
import { findDamage } from './fast/damage.js'
import { createExtents } from './fast/extent.js'
import type { Painter, Setting } from './fast/frame.js'
import { createPixelPainter } from './fast/pixel-painter.js'
import { findSlide } from './fast/scroll.js'
import { suitsPixels } from './fast/technique.js'
import type { Context, Host } from './paint-shape.js'
import { rootPen } from './pen.js'
import { rendererOf, type DrawFrame } from './page-renderer.js'
import type { Renderer, RendererOptions, Resolution } from './types.js'

/** What is kept between frames, for as long as the canvas's size, the resolution and the fonts stay the same. */
type Memory = {
  readonly key: string
  readonly setting: Setting
  readonly byCanvas: Painter
  byPixels?: Painter
  shown?: { readonly picture: Picture; readonly background: number; readonly painter: Painter }
}

/** Wider hairlines than this would make stamps too big. */
const maxStampedHairline = 16

function createSetting(
  context: Context,
  resolution: Resolution,
  host: Host,
  onFault: (sentence: string) => void,
): Setting {
  const { width, height } = context.canvas
  const { pixelsPerUnit, pixelsPerLine } = resolution
  const extents = createExtents(host)
  return {
    context,
    box: boxOf(0, 0, width, height),
    root: rootPen(pixelsPerUnit, -pixelsPerUnit, width / 2, height / 2),
    hairline: pixelsPerLine,
    margin: pixelsPerLine / 2 + 1.5,
    host,
    extents,
    culler: createCuller(extents, onFault),
  }
}

let renderersMade = 0

function frameDrawer(context: Context, host: Host, onFault: (sentence: string) => void): DrawFrame {
  // Setting a canvas's width wipes it, even to the same width. It also resets this unused property, which gives it away.
  const rendererId = ++renderersMade
  let memory: Memory | undefined
  let canReadPixels = true

  function paint(kept: Memory, picture: Picture, background: Color): void {
    const { setting, shown } = kept
    const { root, box, margin, extents } = setting
    const isIntact = shown?.background === packColor(background) && context.lineDashOffset === rendererId
    if (isIntact && shown.picture === picture) return
    const mayUsePixels = canReadPixels && toByte(background.a) === 255 && setting.hairline <= maxStampedHairline
    const usePixels = mayUsePixels && suitsPixels(picture, root, box, extents)
    const painter = usePixels ? (kept.byPixels ??= createPixelPainter(setting)) : kept.byCanvas
    const view = { box, margin, isWholeCanvas: true }
    const before = isIntact && shown.painter === painter ? shown.picture : undefined
    const slide = before && usePixels ? findSlide(before, picture, root) : undefined
    const damage = before && !slide ? findDamage(before, picture, root, view, setting) : undefined
    if (damage?.length !== 0) painter(picture, background, damage, slide)
    context.lineDashOffset = rendererId
    kept.shown = { picture, background: packColor(background), painter }
  }

  return function draw(picture, background, resolution, hasNews) {
    const { width, height } = context.canvas
    const key = [width, height, resolution.pixelsPerUnit, resolution.pixelsPerLine].join()
    if (hasNews || memory?.key !== key || memory.setting.extents.haveFontsChanged()) {
      const setting = createSetting(context, resolution, host, onFault)
      memory = { key, setting, byCanvas: createCanvasPainter(setting) }
    }
    try {
      if (width * height > 0) paint(memory, picture, background)
    } catch (error) {
      memory = undefined
      // An image from another site may be drawn but not read back.
      if (!canReadPixels || (error as Error).name !== 'SecurityError') throw error
      canReadPixels = false
      draw(picture, background, resolution, false)
    }
  }
}

/**
 * Draws pictures on a canvas, for callers who own the loop. It repaints only what differs from the frame before, so
 * nothing else should draw on the canvas, and a picture must not be changed once it has been drawn.
 */
export const createRenderer = (canvas: HTMLCanvasElement, options: RendererOptions = {}): Renderer =>
  rendererOf(frameDrawer, canvas, options)
