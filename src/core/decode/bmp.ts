import * as E from 'fp-ts/lib/Either.js'
import { bitmap } from '../picture/bitmap.js'
import { readBmpHeader } from './bmp-header.js'
import type { Bitmap, Picture } from '../picture/picture.js'

/** Reads the bits under a mask as a byte. With no bits, the channel is always `otherwise`. */
function channelUnder(mask: number, otherwise: number): (pixel: number) => number {
  const shift = 31 - Math.clz32(mask & -mask)
  return mask === 0 ? () => otherwise : (pixel) => Math.round((((pixel & mask) >>> shift) * 255) / (mask >>> shift))
}

/** A bitmap from the bytes of an uncompressed BMP file. As in Gloss, the fourth byte of a 32-bit pixel is its alpha. */
export function bitmapDataOfBMP(bytes: Uint8Array): E.Either<string, Bitmap> {
  if (bytes[0] !== 0x42 || bytes[1] !== 0x4d)
    return E.left('This is not a BMP file; use image(url, size) for PNG, JPEG and SVG.')
  const header = readBmpHeader(bytes)
  if (E.isLeft(header)) return header
  const { width, height, depth, isTopFirst, isCompressed, pixelsAt, rowBytes, paletteAt, paletteStep } = header.right
  if (isCompressed)
    return E.left('This BMP file is compressed; draw it with image(url, size), or save it without compression.')
  if (![1, 2, 4, 8, 16, 24, 32].includes(depth))
    return E.left(`This BMP file has ${depth} bits a pixel; save it with 24 or 32.`)

  function pixelAt(rowStart: number, column: number): number {
    const bit = column * depth
    let at = rowStart + (bit >> 3)
    if (depth <= 8) at = paletteAt + paletteStep * ((bytes[at]! >> (8 - depth - (bit & 7))) & ((1 << depth) - 1))
    // The masks leave out any bytes that belong to the next pixel.
    return bytes[at]! | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24)
  }

  const { colorMasks, alphaMask, hasSpareByte } = header.right
  const alpha = channelUnder(hasSpareByte ? 0xff000000 : alphaMask, 255)
  const channels = [...colorMasks.map((mask) => channelUnder(mask, 0)), alpha]
  const rgba = new Uint8ClampedArray(width * height * 4)
  for (let row = 0, out = 0; row < height; row++) {
    const rowStart = pixelsAt + (isTopFirst ? row : height - 1 - row) * rowBytes
    for (let column = 0; column < width; column++) {
      const pixel = pixelAt(rowStart, column)
      for (const channel of channels) rgba[out++] = channel(pixel)
    }
  }
  // Many programs write 32 bits and leave alpha at 0, meaning none.
  const isAllClear = hasSpareByte && rgba.every((byte, at) => at % 4 !== 3 || byte === 0)
  return E.right({ width, height, rgba: isAllClear ? rgba.map((byte, at) => (at % 4 === 3 ? 255 : byte)) : rgba })
}

/** A picture from the bytes of a BMP file. */
export const bitmapOfBMP = (bytes: Uint8Array): E.Either<string, Picture> => E.map(bitmap)(bitmapDataOfBMP(bytes))
