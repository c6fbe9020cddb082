import { createCanvas, Image, ImageData, type Canvas } from '@napi-rs/canvas'
import type { Bitmap } from 'sheen'
import { bitmapDataOfBMP } from '../../core/decode/bmp.js'
import { imageSize } from '../../render/image-size.js'
import { bytesAt, refuseFile } from './file-bytes.js'
import { bundledFonts } from './fonts.js'

const refuse: (address: string, problem: string) => never = (address, problem) => refuseFile('image', address, problem)

/** @internal */
export function canvasOf({ width, height, rgba }: Bitmap): Canvas {
  const canvas = createCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(rgba, width, height), 0, 0)
  return canvas
}

/** The image at a path, a `file:` URL or a `data:` URL. Throws a sentence if there is none. @internal */
export function readImage(address: string, bytes: Buffer = bytesAt('image', address)): Image | Canvas {
  // The canvas library cannot read BMP, in which Gloss programs keep their art.
  if (bytes.toString('latin1', 0, 2) === 'BM') {
    const decoded = bitmapDataOfBMP(bytes)
    if (decoded._tag === 'Right') return canvasOf(decoded.right)
    refuse(address, 'is a compressed or damaged BMP; save it as a PNG')
  }
  // An SVG may hold text.
  bundledFonts({})
  const image = new Image()
  if (bytes.length > 0) image.src = bytes
  if (!(image.width > 0 && image.height > 0)) refuse(address, 'is not a PNG, JPEG, SVG or BMP; save it as one of those')
  return image
}

/**
 * The pixels of a PNG, JPEG, SVG or BMP file, for `bitmap` and `bitmapSection`. Throws a sentence if it cannot be read.
 */
export function loadBitmap(path: string | URL): Bitmap {
  const image = readImage(String(path))
  const [width, height] = imageSize([image.width, image.height])
  const context = createCanvas(width, height).getContext('2d')
  context.drawImage(image, 0, 0, width, height)
  return { width, height, rgba: context.getImageData(0, 0, width, height).data }
}
