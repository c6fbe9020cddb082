import { createCanvas, Image, ImageData, type Canvas } from '@napi-rs/canvas'
import * as E from 'fp-ts/lib/Either.js'
import type { Bitmap } from 'sheen'
import { readBmpHeader } from '../../core/decode/bmp-header.js'
import { bitmapDataOfBMP } from '../../core/decode/bmp.js'
import { imageSize, maxPixels } from '../../render/image-size.js'
import { bytesAt, refuseFile } from './file-bytes.js'
import { bundledFonts } from './fonts.js'
import { lossIn, readableSvg } from './svg-file.js'

/** @internal */
export function canvasOf({ width, height, rgba }: Bitmap): Canvas {
  const canvas = createCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(rgba, width, height), 0, 0)
  return canvas
}

/** The image at a path, a `file:` URL or a `data:` URL. Throws a sentence if there is none. @internal */
export function readImage(address: string, bytes: Buffer = bytesAt('image', address)): Image | Canvas {
  const isBmp = bytes.toString('latin1', 0, 2) === 'BM'
  const image = isBmp ? decodeBmp(bytes) : decodeImage(bytes)
  const problem = isBmp
    ? 'is a damaged BMP, or too large; save it again as a PNG'
    : 'is not a PNG, JPEG, SVG or BMP; save it as one of those'
  return image ?? refuseFile('image', address, problem)
}

/** The same, for an image that will be drawn. `warn` hears of anything in it that cannot be. @internal */
export function readWithWarning(address: string, warn: (sentence: string) => void): Image | Canvas {
  const bytes = bytesAt('image', address)
  const loss = lossIn(address, bytes)
  if (loss) warn(loss)
  return readImage(address, bytes)
}

/** An image as the canvas library reads it. */
function decodeImage(bytes: Buffer): Image | undefined {
  // An SVG may hold text.
  bundledFonts({})
  const image = new Image()
  if (bytes.length > 0) image.src = readableSvg(bytes)
  if (image.width * image.height <= maxPixels) settleSize(image)
  return image.width > 0 && image.height > 0 ? image : undefined
}

/** A BMP as a browser reads it, which the canvas library does not always. */
function decodeBmp(bytes: Buffer): Image | Canvas | undefined {
  // The library would draw what there is of a file that is cut short, and would believe any size.
  const header = readBmpHeader(bytes)
  if (E.isLeft(header) || header.right.width * header.right.height > maxPixels) return undefined
  // It overlooks some masks for alpha.
  const masked = header.right.alphaMask ? bitmapDataOfBMP(bytes) : undefined
  if (masked && E.isRight(masked)) return canvasOf(masked.right)
  // It leaves clear the pixels that a compressed file skips.
  const image = decodeImage(bytes)
  return image && header.right.isCompressed ? overBlack(image) : image
}

function overBlack(image: Image): Canvas {
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.fillRect(0, 0, image.width, image.height)
  context.drawImage(image, 0, 0)
  return context.canvas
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
  const image = readWithWarning(String(path), console.warn)
  const [width, height] = imageSize([image.width, image.height])
  const context = createCanvas(width, height).getContext('2d')
  context.drawImage(image, 0, 0, width, height)
  return { width, height, rgba: context.getImageData(0, 0, width, height).data }
}
