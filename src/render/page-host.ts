import { cssFont, familyOfFile, isFontFile, standardFonts } from './css.js'
import type { Host } from './host.js'
import { createContext } from './page-canvas.js'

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

/** What to say of an image that is missing or unreadable. */
export const imageFailure = (url: string): string => `The image "${url.slice(0, 200)}" did not load; check its address.`

const fonts = new Map<string, Promise<unknown>>()

/** Adds the font in a file to the page, once. Rejects with a sentence. */
export function loadFont(url: string): Promise<unknown> {
  if (!fonts.has(url)) {
    const face = new FontFace(familyOfFile(url), `url(${JSON.stringify(url)})`)
    document.fonts.add(face)
    const problem = new Error(`The font "${url.slice(0, 200)}" did not load; check its address.`)
    fonts.set(
      url,
      face.load().catch(() => Promise.reject(problem)),
    )
  }
  return fonts.get(url)!
}

/** Paints with a page's canvases, fonts and images. `onArrival` is called when something finishes loading. */
export function pageHost(onArrival: () => void, onFault: (sentence: string) => void): Host {
  return {
    createContext,
    imageDataOf: ({ rgba, width }) => new ImageData(rgba as ImageDataArray, width),
    fontOf(style) {
      if (isFontFile(style.font)) loadFont(style.font).catch((error: Error) => onFault(error.message))
      return cssFont(style, standardFonts)
    },
    imageAt(url) {
      const image = imageElement(url)
      if (!image.complete) for (const event of ['load', 'error']) image.addEventListener(event, onArrival)
      else if (image.naturalWidth > 0) return image
      else onFault(imageFailure(url))
      return undefined
    },
  }
}
