import { onceEach } from './faults.js'
import { pageHost } from './page-host.js'
import { paint, standardResolution } from './paint.js'
import type { Renderer, RendererOptions } from './types.js'

/** A renderer that paints every shape of every frame. It is small, so a page can start with it. */
export function createPlainRenderer(canvas: HTMLCanvasElement, options: RendererOptions = {}): Renderer {
  const context = canvas.getContext('2d')!
  const onFault = onceEach(options.onFault)
  const host = pageHost(onArrival, onFault)
  let drawLast: (() => void) | undefined

  function onArrival(): void {
    if (!drawLast) return
    drawLast()
    options.onLoad?.()
  }

  document.fonts.addEventListener('loadingdone', onArrival)
  return {
    draw(picture, background, resolution = standardResolution) {
      const draw = (): void => paint(context, picture, background, resolution, host, onFault)
      draw()
      drawLast = draw
    },
    dispose() {
      drawLast = undefined
      document.fonts.removeEventListener('loadingdone', onArrival)
    },
  }
}
