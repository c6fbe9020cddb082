import { createRequire } from 'node:module'
import { setImmediate } from 'node:timers/promises'
import type { Bitmap } from 'sheen'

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

const leaveInPlace = 1
const longestDelay = 65_535

/** Frames of one size as a GIF that loops. Each holds only the pixels that changed, with a palette of its own. */
export async function toGif(frames: Iterable<Frame>): Promise<Uint8Array> {
  const { GIFEncoder, quantize, applyPalette }: Gifenc = createRequire(import.meta.url)('gifenc')
  const encoder = GIFEncoder()
  let before: Uint32Array | undefined
  let seconds = 0
  let hundredthsWritten = 0

  for await (const frame of withoutRepeats(frames)) {
    const { width, height, rgba } = frame.bitmap
    const pixels = new Uint32Array(rgba.slice().buffer)
    const places = placesThatDiffer(before, pixels)
    const changed = new Uint8ClampedArray(places.map((place) => pixels[place]!).buffer)
    const palette = quantize(changed, 255)
    const indices = new Uint8Array(pixels.length).fill(palette.length)
    applyPalette(changed, palette).forEach((index, nth) => (indices[places[nth]!] = index))
    // A GIF counts in hundredths of a second, so rounding each frame by itself would change the speed.
    seconds += frame.seconds
    const hundredths = Math.round(seconds * 100) - hundredthsWritten
    hundredthsWritten += hundredths
    encoder.writeFrame(indices, width, height, {
      palette: [...palette, [0, 0, 0]],
      delay: 10 * Math.min(hundredths, longestDelay),
      transparent: before !== undefined,
      transparentIndex: palette.length,
      dispose: leaveInPlace,
    })
    before = pixels
  }
  encoder.finish()
  return encoder.bytes()
}

function placesThatDiffer(before: Uint32Array | undefined, after: Uint32Array): Uint32Array {
  const places = new Uint32Array(after.length)
  let count = 0
  for (let place = 0; place < after.length; place++)
    if (!before || before[place] !== after[place]) places[count++] = place
  return places.subarray(0, count)
}

async function* withoutRepeats(frames: Iterable<Frame>): AsyncGenerator<Frame> {
  const bytesOf = ({ bitmap: { rgba } }: Frame): Buffer => Buffer.from(rgba.buffer, rgba.byteOffset, rgba.length)
  let held: Frame | undefined
  for (const frame of frames) {
    // The canvas behind each frame is freed only between turns of the event loop.
    await setImmediate()
    const isRepeat = held !== undefined && bytesOf(held).equals(bytesOf(frame))
    if (held && !isRepeat) yield held
    held = { bitmap: frame.bitmap, seconds: frame.seconds + (isRepeat ? held!.seconds : 0) }
  }
  if (held) yield held
}
