import type { Bitmap } from '../../core/picture/picture.js'

// A PNG with no compression. Strings of one character per byte keep this short, and are what `btoa` takes.

const word = (value: number): string =>
  String.fromCharCode(value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255)

function crc32(bytes: string): number {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) {
    crc ^= bytes.charCodeAt(at)
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1))
  }
  return ~crc
}

function adler32(bytes: string): number {
  let sum = 1
  let sumOfSums = 0
  for (let at = 0; at < bytes.length; at++) {
    sum = (sum + bytes.charCodeAt(at)) % 65521
    sumOfSums = (sumOfSums + sum) % 65521
  }
  return (sumOfSums << 16) | sum
}

const chunk = (name: string, data: string): string => word(data.length) + name + data + word(crc32(name + data))

/** A zlib stream of stored blocks. */
function stored(bytes: string): string {
  const blockSize = 65535
  let stream = '\x78\x01'
  for (let at = 0; at < bytes.length; at += blockSize) {
    const block = bytes.slice(at, at + blockSize)
    const low = block.length & 255
    const high = block.length >> 8
    stream += String.fromCharCode(at + blockSize >= bytes.length ? 1 : 0, low, high, 255 - low, 255 - high) + block
  }
  return stream + word(adler32(bytes))
}

/** A bitmap as a `data:` address. */
export function pngUrl({ width, height, rgba }: Bitmap): string {
  let rows = ''
  for (let at = 0; at < rgba.length; at += 4) {
    if (at % (width * 4) === 0) rows += '\0'
    rows += String.fromCharCode(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!, rgba[at + 3]!)
  }
  const header = chunk('IHDR', `${word(width)}${word(height)}\x08\x06\0\0\0`)
  return `data:image/png;base64,${btoa(`\x89PNG\r\n\x1a\n${header}${chunk('IDAT', stored(rows))}${chunk('IEND', '')}`)}`
}
