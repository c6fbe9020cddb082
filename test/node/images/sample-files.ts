// Images as other programs write them, built byte by byte.

import { createCanvas } from '@napi-rs/canvas'

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer)

/** A BMP of two pixels by one. `masks` go inside a header that has room for them, and after one that has none. */
export function bmp({ header = 40, depth = 32, compression = 0, masks = [], palette = [], pixels }): Buffer {
  const info = Buffer.alloc(header === 12 ? 12 : Math.max(header, 40 + 4 * masks.length))
  if (header === 12) words(12, 0x10002, (depth << 16) | 1).copy(info)
  else
    words(header, 2, 1, (depth << 16) | 1, compression, pixels.length, 0, 0, palette.length / 4, 0, ...masks).copy(info)
  if (header >= 108) info.write('BGRs', 56)
  const pixelsAt = 14 + info.length + palette.length
  const start = words(pixelsAt + pixels.length, 0, pixelsAt)
  return Buffer.concat([Buffer.from('BM'), start, info, Buffer.from(palette), Buffer.from(pixels)])
}

/** A JPEG that is stored 32 by 16, blue with a red top left quarter, and has an EXIF orientation. */
export function turnedJpeg(orientation: number): Buffer {
  const context = createCanvas(32, 16).getContext('2d')
  context.fillStyle = 'blue'
  context.fillRect(0, 0, 32, 16)
  context.fillStyle = 'red'
  context.fillRect(0, 0, 16, 8)
  const jpeg = context.canvas.toBuffer('image/jpeg')
  const exif = `ffe100224578696600004d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, 'hex'), jpeg.subarray(2)])
}

export const dataUrl = (type: string, bytes: Buffer | string) =>
  `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`
