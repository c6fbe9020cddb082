// Fetches a file for `preload`, into the very caches that drawing and playing read.

import { imageElement, imageFailure, loadFont } from '../../render/page-host.js'
import { kindOfFile } from '../../runtime/preloading.js'
import { fetchRenderer } from '../page/painter.js'

const secondsToLoad = 120

async function loadImage(url: string): Promise<void> {
  const image = imageElement(url)
  if (!image.complete)
    await new Promise((resolve) => ['load', 'error'].forEach((type) => image.addEventListener(type, resolve)))
  if (image.naturalWidth === 0) throw new Error(imageFailure(url))
  // Decoding ahead spares the first frame. A browser that is short of memory may refuse, and decodes when it draws.
  await image.decode().catch(() => undefined)
  await fetchRenderer()
}

const loadFontFile = (url: string): Promise<unknown> => Promise.all([loadFont(url), fetchRenderer()])

const loadSound = async (url: string): Promise<unknown> =>
  (await import('./sound-buffers.js')).bufferFor({ kind: 'file', url })

const loadUnknown = (url: string): Promise<unknown> =>
  loadImage(url)
    .catch(() => loadSound(url))
    .catch(() => {
      throw new Error(`"${url.slice(0, 200)}" did not load as an image or a sound; check its address.`)
    })

/** Settles once a file is ready for use, or rejects with a sentence. */
export function loadFile(url: string): Promise<unknown> {
  const load = { image: loadImage, sound: loadSound, font: loadFontFile, unknown: loadUnknown }[
    kindOfFile(url) ?? 'unknown'
  ]
  return new Promise((resolve, reject) => {
    const tooSlow = `"${url.slice(0, 200)}" did not arrive in ${secondsToLoad} seconds; check the connection.`
    const timer = setTimeout(() => reject(new Error(tooSlow)), secondsToLoad * 1000)
    void load(url)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer))
  })
}
