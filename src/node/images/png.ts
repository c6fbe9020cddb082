import { createCanvas, ImageData as NodeImageData, type Canvas } from '@napi-rs/canvas'
import type { Bitmap, ImageOptions, Picture, Resolution } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import { cssFont, isFontFile } from '../../render/css.js'
import { createPruner } from '../../render/fast/in-view.js'
import { onceEach } from '../../render/faults.js'
import { imageSize } from '../../render/image-size.js'
import type { Context, Host } from '../../render/host.js'
import { paint, standardResolution } from '../../render/paint.js'
import { fullBrush } from '../../render/paint-shape.js'
import { bundledFonts, registerFontFile } from './fonts.js'
import { readWithWarning } from './image-file.js'

/** A canvas's context, under the type that the painters share with pages. */
const contextOf = (canvas: Canvas): Context => canvas.getContext('2d') as unknown as Context

/** Paints with Node's canvases, the bundled fonts and image files. @internal */
export function nodeHost(onFault: (sentence: string) => void): Host {
  const images = new Map<string, CanvasImageSource | undefined>()

  function load(url: string): CanvasImageSource | undefined {
    try {
      return readWithWarning(url, onFault) as unknown as CanvasImageSource
    } catch (thrown) {
      onFault(reasonOf(thrown))
      return undefined
    }
  }

  return {
    createContext: (width, height) => contextOf(createCanvas(width, height)),
    imageDataOf: ({ rgba, width, height }) => new NodeImageData(rgba, width, height) as ImageData,
    fontOf(style) {
      try {
        if (isFontFile(style.font)) registerFontFile(style.font)
      } catch (thrown) {
        onFault(reasonOf(thrown))
      }
      return cssFont(style, bundledFonts(style))
    },
    imageAt(url) {
      if (!images.has(url)) images.set(url, load(url))
      return images.get(url)
    },
  }
}

function painted(picture: Picture, options: ImageOptions, resolution: Resolution): Canvas {
  const canvas = createCanvas(...imageSize(options.size))
  const onFault = onceEach(options.onFault)
  const { pixelsPerUnit } = resolution
  const inView = createPruner(onFault)(picture, [canvas.width / pixelsPerUnit, canvas.height / pixelsPerUnit])
  paint(contextOf(canvas), inView, options.background, resolution, fullBrush(nodeHost(onFault)), onFault)
  return canvas
}

/**
 * A picture as the bytes of a PNG file. An `image` in it names a path, a `file:` URL or a `data:` URL.
 * @example toPng(circle(40), { size: [100, 100], background: white })[1] // => 80
 */
export const toPng = (picture: Picture, options: ImageOptions): Uint8Array =>
  painted(picture, options, standardResolution).toBuffer('image/png')

/** A picture as raw pixels. `size` is in pixels whatever the resolution. */
export function toPixels(picture: Picture, options: ImageOptions, resolution = standardResolution): Bitmap {
  const canvas = painted(picture, options, resolution)
  const { width, height } = canvas
  return { width, height, rgba: canvas.getContext('2d').getImageData(0, 0, width, height).data }
}
