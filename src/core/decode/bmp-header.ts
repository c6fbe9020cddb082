import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { decode, wholeNumber } from './decode.js'

/** What a BMP file says of itself. Places are counted in bytes from its start. */
type BmpHeader = {
  readonly width: number
  readonly height: number
  readonly depth: number
  readonly isTopFirst: boolean
  readonly isCompressed: boolean
  readonly pixelsAt: number
  readonly rowBytes: number
  readonly paletteAt: number
  readonly paletteStep: number
  /** The bits of a pixel, or of a palette's entry, that hold red, green and blue. */
  readonly colorMasks: readonly number[]
  /** 0 unless the file declares alpha in a way that browsers honour. */
  readonly alphaMask: number
  /** Whether each pixel has a fourth byte of which the header says nothing. */
  readonly hasSpareByte: boolean
}

const maxSide = 16_384
const fileHeaderBytes = 14
const masksAt = 54

/** Sizes of the second header: OS/2's, which has short fields, the first with a mask for alpha, and version 4. */
const os2Bytes = 12
const withAlphaBytes = 56
const version4Bytes = 108

/** The values of the `compression` field under which pixels are stored plainly. */
const plain = 0
const withMasks = 3
const withAlphaMask = 6

const sizeCodec = (): t.Decoder<unknown, { width: number; height: number }> =>
  t.type({ width: wholeNumber(1, maxSide), height: wholeNumber(1, maxSide) })

/** The header of a BMP file, or a sentence if it is impossible or promises more than the file holds. */
export function readBmpHeader(bytes: Uint8Array): E.Either<string, BmpHeader> {
  const cutShort = E.left('This BMP file is cut short; copy it again.')
  const number = (at: number, length: number): number =>
    bytes.subarray(at, at + length).reduceRight((sum, byte) => (sum << 8) | byte, 0)
  const infoBytes = number(14, 4) >>> 0
  if (bytes.length < fileHeaderBytes + Math.max(os2Bytes, infoBytes)) return cutShort
  const isOs2 = infoBytes === os2Bytes
  const [width, signedHeight, depth] = isOs2
    ? [number(18, 2), number(20, 2), number(24, 2)]
    : [number(18, 4), number(22, 4), number(28, 2)]
  const height = Math.abs(signedHeight)
  const size = decode(sizeCodec(), 'This BMP file', { width, height })
  if (E.isLeft(size)) return size

  const compression = infoBytes < 20 ? plain : number(30, 4)
  const hasMasks = (compression === withMasks || compression === withAlphaMask) && [16, 24, 32].includes(depth)
  const isCompressed = compression !== plain && !hasMasks
  const pixelsAt = number(10, 4) >>> 0
  const rowBytes = Math.ceil((width * depth) / 32) * 4
  const storedBytes = isCompressed ? number(34, 4) >>> 0 : rowBytes * height
  if (pixelsAt + storedBytes > bytes.length) return cutShort

  const maskAt = (nth: number): number => number(masksAt + 4 * nth, depth >> 3)
  const hasAlphaMask = hasMasks
    ? depth !== 24 && (compression === withAlphaMask || infoBytes >= withAlphaBytes)
    : depth === 32 && infoBytes >= version4Bytes
  const alphaMask = hasAlphaMask ? maskAt(3) : 0
  const usualMasks = depth === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff]
  return E.right({
    width,
    height,
    depth,
    isTopFirst: signedHeight < 0,
    isCompressed,
    pixelsAt,
    rowBytes,
    paletteAt: fileHeaderBytes + infoBytes,
    paletteStep: isOs2 ? 3 : 4,
    colorMasks: hasMasks ? [0, 1, 2].map(maskAt) : usualMasks,
    alphaMask,
    hasSpareByte: depth === 32 && !hasMasks && alphaMask === 0,
  })
}
