import { readFileSync, statSync } from 'node:fs'
import { createCanvas, Image, ImageData, type Canvas } from '@napi-rs/canvas'
import type { Bitmap } from 'sheen'
import { bitmapDataOfBMP } from '../../core/decode/bmp.js'
import { imageSize } from '../../render/image-size.js'
import { noteInput } from '../inputs.js'
import { bundledFonts } from './fonts.js'
import { findImage } from './image-folders.js'

const maxFileBytes = 200_000_000

function refuse(address: string, problem: string): never {
  throw new Error(`The image "${address.slice(0, 200)}" ${problem}.`)
}

function bytesOfDataUrl(url: string): Buffer {
  const comma = url.indexOf(',')
  // Escapes stand for bytes, so they are undone on a string that has one character for each byte.
  const content = Buffer.from(url.slice(comma + 1))
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, digits: string) => String.fromCharCode(parseInt(digits, 16)))
  return Buffer.from(content, /;base64$/i.test(url.slice(0, comma)) ? 'base64' : 'latin1')
}

function bytesAt(address: string): Buffer {
  if (/^data:/i.test(address)) return bytesOfDataUrl(address)
  if (/^https?:/i.test(address)) refuse(address, 'is on the web; download it and give its path')
  try {
    const path = /^file:/i.test(address) ? new URL(address) : findImage(address)
    const stats = statSync(path)
    noteInput(path)
    if (stats.isFile() && stats.size <= maxFileBytes) return readFileSync(path)
  } catch {
    refuse(address, `cannot be opened from ${process.cwd()}; check its path`)
  }
  return refuse(address, `is not a file of at most ${maxFileBytes / 1e6} MB; check its path`)
}

/** @internal */
export function canvasOf({ width, height, rgba }: Bitmap): Canvas {
  const canvas = createCanvas(width, height)
  canvas.getContext('2d').putImageData(new ImageData(rgba, width, height), 0, 0)
  return canvas
}

/** The image at a path, a `file:` URL or a `data:` URL. Throws a sentence if there is none. @internal */
export function readImage(address: string): Image | Canvas {
  const bytes = bytesAt(address)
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
