import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import { onceEach } from './faults.js'
import { pageHost } from './page-host.js'
import type { Context, Host } from './paint-shape.js'
import { standardResolution } from './paint.js'
import type { Renderer, RendererOptions, Resolution } from './types.js'

/** Draws one frame. `hasNews` says that an image or a font has arrived since the last. */
export type DrawFrame = (picture: Picture, background: Color, resolution: Resolution, hasNews: boolean) => void

/** Makes a renderer of a way to draw frames. It draws the last one again when an image or a font arrives. */
export function rendererOf(
  start: (context: Context, host: Host, onFault: (sentence: string) => void) => DrawFrame,
  canvas: HTMLCanvasElement,
  options: RendererOptions,
): Renderer {
  const onFault = onceEach(options.onFault)
  let drawFrame: DrawFrame | undefined = start(canvas.getContext('2d')!, pageHost(onArrival, onFault), onFault)
  let last: [Picture, Color, Resolution] | undefined

  function onArrival(): void {
    if (!last) return
    drawFrame?.(...last, true)
    options.onLoad?.()
  }

  document.fonts.addEventListener('loadingdone', onArrival)
  return {
    draw(picture, background, resolution = standardResolution) {
      drawFrame?.(picture, background, resolution, false)
      last = drawFrame && [picture, background, resolution]
    },
    dispose() {
      drawFrame = last = undefined
      document.fonts.removeEventListener('loadingdone', onArrival)
    },
  }
}
