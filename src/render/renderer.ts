import { createPlainRenderer } from './plain-renderer.js'
import type { Renderer, RendererOptions } from './types.js'

/** Draws pictures on a canvas, for callers who own the loop. */
export const createRenderer = (canvas: HTMLCanvasElement, options?: RendererOptions): Renderer =>
  createPlainRenderer(canvas, options)
