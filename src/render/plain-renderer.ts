import { rendererOf } from './page-renderer.js'
import { paint } from './paint.js'
import type { Renderer, RendererOptions } from './types.js'

/** A renderer that paints every shape of every frame. It is small, so a page can start with it. */
export const createPlainRenderer = (canvas: HTMLCanvasElement, options: RendererOptions = {}): Renderer =>
  rendererOf(
    (context, host, onFault) => (picture, background, resolution) =>
      paint(context, picture, background, resolution, host, onFault),
    canvas,
    options,
  )
