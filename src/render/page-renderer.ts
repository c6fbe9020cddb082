import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import { onceEach } from './faults.js'
import { pageHost } from './page-host.js'
import type { Context, Host } from './host.js'
import { forgetCopies } from './paint-image.js'
import { standardResolution } from './paint.js'
import type { Renderer, RendererOptions, Resolution } from './types.js'

/** Draws one frame. `news` names the event, such as a font's `loadingdone`, that has outdated the last. */
export type DrawFrame = (picture: Picture, background: Color, resolution: Resolution, news?: string) => void

/** Starts a way to draw frames. It calls `onArrival` to have the last frame drawn again. */
type StartDrawing = (
  context: Context,
  host: Host,
  onFault: (sentence: string) => void,
  onArrival: () => void,
) => DrawFrame

/** Makes a renderer of a way to draw frames. It draws the last again when something arrives or the canvas was lost. */
export function rendererOf(start: StartDrawing, canvas: HTMLCanvasElement, options: RendererOptions): Renderer {
  const onFault = onceEach(options.onFault)
  const begin = (): DrawFrame => start(canvas.getContext('2d')!, pageHost(onArrival, onFault), onFault, onArrival)
  const listening = new AbortController()
  let drawFrame: DrawFrame | undefined = begin()
  let last: [Picture, Color, Resolution] | undefined

  function onArrival(event?: Event): void {
    if (!last) return
    drawFrame?.(...last, event?.type ?? 'load')
    options.onLoad?.()
  }

  function onRestored(event: Event): void {
    forgetCopies()
    drawFrame = begin()
    onArrival(event)
  }

  document.fonts.addEventListener('loadingdone', onArrival, { signal: listening.signal })
  canvas.addEventListener('contextrestored', onRestored, { signal: listening.signal })
  return {
    draw(picture, background, resolution = standardResolution) {
      drawFrame?.(picture, background, resolution)
      last = drawFrame && [picture, background, resolution]
    },
    dispose() {
      drawFrame = last = undefined
      listening.abort()
    },
  }
}
