import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { bitmap } from '../picture/bitmap.js'
import { decode, wholeNumber } from './decode.js'
import type { Bitmap, Picture } from '../picture/picture.js'

const maxSide = 16_384
const fileHeaderBytes = 14
const smallestFile = 54
const uncompressed = 0
const withMasks = 3

const headerCodec = (): t.Decoder<unknown, { width: number; height: number; depth: 1 | 4 | 8 | 24 | 32 }> =>
  t.type({
    width: wholeNumber(1, maxSide),
    height: wholeNumber(1, maxSide),
    depth: t.union([t.literal(1), t.literal(4), t.literal(8), t.literal(24), t.literal(32)]),
  })

/** A bitmap from the bytes of an uncompressed BMP file of 1, 4, 8, 24 or 32 bits a pixel. */
export function bitmapDataOfBMP(bytes: Uint8Array): E.Either<string, Bitmap> {
  if (bytes[0] !== 0x42 || bytes[1] !== 0x4d)
    return E.left('This is not a BMP file; use image(url, size) for PNG, JPEG and SVG.')
  const cutShort = E.left('This BMP file is cut short; copy it again.')
  if (bytes.length < smallestFile) return cutShort
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const word = (at: number): number => file.getInt32(at, true)
  const header = decode(headerCodec(), 'This BMP file', {
    width: word(18),
    height: Math.abs(word(22)),
    depth: file.getUint16(28, true),
  })
  if (E.isLeft(header)) return header
  const { width, height, depth } = header.right
  const pixelsAt = word(10) >>> 0
  const infoBytes = word(14)
  const compression = word(30)
  const isTopFirst = word(22) < 0
  const rowBytes = Math.ceil((width * depth) / 32) * 4
  if (pixelsAt + rowBytes * height > bytes.length)
    return compression === uncompressed || compression === withMasks ? cutShort : compressed
  const hasMasks = compression === withMasks && depth === 32 && pixelsAt >= 66
  if (compression !== uncompressed && !hasMasks) return compressed

  // Which byte of a pixel holds red, green, blue and alpha.
  const byteOfMask = (at: number): number => 3 - (Math.clz32(word(at)) >> 3)
  const order = hasMasks
    ? [byteOfMask(54), byteOfMask(58), byteOfMask(62), pixelsAt >= 70 ? byteOfMask(66) : -1]
    : [2, 1, 0, depth === 32 ? 3 : -1]

  function colourAt(rowStart: number, column: number): number {
    const bit = column * depth
    if (depth > 8) return rowStart + bit / 8
    const index = (bytes[rowStart + (bit >> 3)]! >> (8 - depth - (bit & 7))) & ((1 << depth) - 1)
    return fileHeaderBytes + infoBytes + index * 4
  }

  const rgba = new Uint8ClampedArray(width * height * 4)
  for (let row = 0, out = 0; row < height; row++) {
    const rowStart = pixelsAt + (isTopFirst ? row : height - 1 - row) * rowBytes
    for (let column = 0; column < width; column++) {
      const at = colourAt(rowStart, column)
      for (const offset of order) rgba[out++] = offset < 0 ? 255 : (bytes[at + offset] ?? 0)
    }
  }
  // Many programs write 32 bits and leave alpha at 0, meaning none.
  const isAllClear = rgba.every((byte, at) => at % 4 !== 3 || byte === 0)
  return E.right({ width, height, rgba: isAllClear ? rgba.map((byte, at) => (at % 4 === 3 ? 255 : byte)) : rgba })
}

const compressed = /* @__PURE__ */ E.left('This BMP file is compressed; save it again without compression.')

/** A picture from the bytes of a BMP file. */
export const bitmapOfBMP = (bytes: Uint8Array): E.Either<string, Picture> => E.map(bitmap)(bitmapDataOfBMP(bytes))
