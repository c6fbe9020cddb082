import { createRequire } from 'node:module'
import type { Bitmap } from '../core/picture.js'

type Palette = readonly (readonly number[])[]
type FrameOptions = { palette: Palette; delay: number; transparent: boolean; transparentIndex: number; dispose: number }

/** As much of the gifenc package as is used here. It has no types of its own. */
type Gifenc = {
  quantize(rgba: Uint8ClampedArray, maxColors: number): Palette
  applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array
  GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void
    finish(): void
    bytes(): Uint8Array
  }
}

export type Frame = { readonly bitmap: Bitmap; readonly seconds: number }

const [leaveInPlace, longestDelay] = [1, 65_535]

/** Frames of one size as a GIF that loops. Each holds only the pixels that changed, with a palette of its own. */
export function toGif(frames: Iterable<Frame>): Uint8Array {
  const { GIFEncoder, quantize, applyPalette }: Gifenc = createRequire(import.meta.url)('gifenc')
  const encoder = GIFEncoder()
  let before: Uint32Array | undefined
  let [seconds, hundredthsWritten] = [0, 0]

  for (const frame of withoutRepeats(frames)) {
    const { width, height, rgba } = frame.bitmap
    const pixels = new Uint32Array(rgba.slice().buffer)
    const previous = before
    const changed = new Uint8ClampedArray(pixels.filter((pixel, at) => pixel !== previous?.[at]).buffer)
    const palette = quantize(changed, 255)
    const colors = applyPalette(changed, palette)
    const indices = new Uint8Array(pixels.length)
    for (let at = 0, next = 0; at < pixels.length; at++)
      indices[at] = pixels[at] === previous?.[at] ? palette.length : colors[next++]!
    // A GIF counts in hundredths of a second, so rounding each frame by itself would change the speed.
    seconds += frame.seconds
    const hundredths = Math.round(seconds * 100) - hundredthsWritten
    hundredthsWritten += hundredths
    encoder.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: 10 * Math.min(hundredths, longestDelay),
      transparent: previous !== undefined,
      transparentIndex: palette.length,
      dispose: leaveInPlace,
    })
    before = pixels
  }
  encoder.finish()
  return encoder.bytes()
}

function* withoutRepeats(frames: Iterable<Frame>): Generator<Frame> {
  const bytesOf = ({ bitmap: { rgba } }: Frame): Buffer => Buffer.from(rgba.buffer, rgba.byteOffset, rgba.length)
  let held: Frame | undefined
  for (const frame of frames) {
    const isRepeat = held !== undefined && bytesOf(held).equals(bytesOf(frame))
    if (held && !isRepeat) yield held
    held = { bitmap: frame.bitmap, seconds: frame.seconds + (isRepeat ? held!.seconds : 0) }
  }
  if (held) yield held
}
