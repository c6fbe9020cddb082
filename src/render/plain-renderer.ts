import { rendererOf } from './page-renderer.js'
import { fullBrush } from './paint-shape.js'
import { paint } from './paint.js'
import type { Renderer, RendererOptions } from './types.js'

/** A renderer that paints every shape of every frame. The quicker ways are held to its pictures. */
export const createPlainRenderer = (canvas: HTMLCanvasElement, options: RendererOptions = {}): Renderer =>
  rendererOf(
    (context, host, onFault) => (picture, background, resolution) =>
      paint(context, picture, background, resolution, fullBrush(host), onFault),
    canvas,
    options,
  )
