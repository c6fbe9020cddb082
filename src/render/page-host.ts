import { cssFont, standardFonts } from './css.js'
import type { Host } from './paint-shape.js'

/** Shared by all renderers, so that one can take over from another with no gap. The last used is last. */
const images = new Map<string, HTMLImageElement>()
const maxImages = 2000

/** The page's one element for an address. Asking for it starts the download. */
export function imageElement(url: string): HTMLImageElement {
  const image = images.get(url) ?? Object.assign(new Image(), { src: url })
  images.delete(url)
  images.set(url, image)
  if (images.size > maxImages) images.delete(images.keys().next().value!)
  return image
}

/** Paints with a page's canvases, fonts and images. `onArrival` is called when something finishes loading. */
export function pageHost(onArrival: () => void, onFault: (sentence: string) => void): Host {
  return {
    createContext: (width, height, settings) =>
      Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings)!,
    imageDataOf: ({ rgba, width }) => new ImageData(rgba as ImageDataArray, width),
    fontOf: (style) => cssFont(style, standardFonts),
    imageAt(url) {
      const image = imageElement(url)
      if (!image.complete) for (const event of ['load', 'error']) image.addEventListener(event, onArrival)
      else if (image.naturalWidth > 0) return image
      else onFault(`The image "${url.slice(0, 200)}" did not load; check its address.`)
      return undefined
    },
  }
}
