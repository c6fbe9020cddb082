import { createCanvas, Image, ImageData, type Canvas } from '@napi-rs/canvas'
import type { Bitmap } from 'sheen'
import { readBmpHeader } from '../../core/decode/bmp-header.js'
import { bitmapDataOfBMP } from '../../core/decode/bmp.js'
import { imageSize, maxPixels } from '../../render/image-size.js'
import { bytesAt, refuseFile } from './file-bytes.js'
import { bundledFonts } from './fonts.js'
import { withUnits } from './svg-units.js'

const badBmp = 'is a damaged BMP, or too large; save it again as a PNG'

const refuse: (address: string, problem: string) => never = (address, problem) => refuseFile('image', address, problem)

/** @internal */
export function canvasOf({ width, height, rgba }: Bitmap): Canvas {
  const canvas = createCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(rgba, width, height), 0, 0)
  return canvas
}

/** The image at a path, a `file:` URL or a `data:` URL. Throws a sentence if there is none. @internal */
export function readImage(address: string, bytes: Buffer = bytesAt('image', address)): Image | Canvas {
  // The canvas library would draw what there is of a BMP, and would believe any size.
  const bmp = bytes.toString('latin1', 0, 2) === 'BM' ? readBmpHeader(bytes) : undefined
  if (bmp?._tag === 'Left') refuse(address, badBmp)
  // It also overlooks some masks for alpha that a browser honours.
  const masked = bmp?.right.alphaMask ? bitmapDataOfBMP(bytes) : undefined
  if (masked?._tag === 'Right') return canvasOf(masked.right)
  // An SVG may hold text.
  bundledFonts({})
  const image = new Image()
  if (bytes.length > 0) image.src = withUnits(bytes)
  const { width, height } = bmp?.right ?? image
  if (width * height <= maxPixels) settleSize(image)
  if (!(image.width > 0 && image.height > 0))
    refuse(address, bmp ? badBmp : 'is not a PNG, JPEG, SVG or BMP; save it as one of those')
  return image
}

/** Until it is first drawn, a BMP has no size, and a photograph that EXIF turns has its sides swapped. */
function settleSize(image: Image): void {
  try {
    createCanvas(1, 1).getContext('2d').drawImage(image, 0, 0)
  } catch {
    // It is no image, which its lack of a size shows.
    return
  }
  if (image.width !== image.naturalWidth)
    Object.assign(image, { width: image.naturalWidth, height: image.naturalHeight })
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
