import { rendererOf } from './page-renderer.js'
import { paintFrames } from './paint.js'
import { closeSeams } from './seams/close-seams.js'
import type { Renderer, RendererOptions } from './types.js'

/** A renderer that paints every shape of every frame. The quicker ways are held to its pictures. */
export const createPlainRenderer = (canvas: HTMLCanvasElement, options: RendererOptions = {}): Renderer =>
  rendererOf(paintFrames(closeSeams), canvas, options)
