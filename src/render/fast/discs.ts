// Discs written straight into memory. Small ones come from masks, which serve for any colour.

import { tieBreak } from './box.js'
import { blend, solid, type Pixels } from './pixels.js'

/** Pairs of an offset from the centre's pixel and how much of that pixel is covered. Whole pixels come first. */
type Mask = { readonly pairs: Int32Array; readonly wholeEnd: number }

/** Centres are rounded to eighths of a pixel, and radii to sixteenths. */
const steps = 8
const maxMaskRadius = 12
const maxMasks = 4000

/** How much of a pixel a disc covers, judged by how far inside the pixel's centre is. */
function coverage(across: number, down: number, radius: number): number {
  const depth = radius + 0.5 - Math.sqrt(across * across + down * down)
  return depth >= 1 ? solid : depth <= 0 ? 0 : (depth * solid) | 0
}

function fillDisc(
  { data, width, clip }: Pixels,
  x: number,
  y: number,
  radius: number,
  pixel: number,
  alpha: number,
): void {
  const right = Math.min(clip.maxX, Math.ceil(x + radius)) | 0
  const bottom = Math.min(clip.maxY, Math.ceil(y + radius)) | 0
  for (let row = Math.max(clip.minY, Math.floor(y - radius)) | 0; row < bottom; row++) {
    for (let column = Math.max(clip.minX, Math.floor(x - radius)) | 0; column < right; column++) {
      const share = (coverage(column + 0.5 - x, row + 0.5 - y, radius) * alpha) >> 8
      const at = row * width + column
      if (share > 0) data[at] = share === solid ? pixel : blend(data[at]!, pixel, share)
    }
  }
}

function makeMask(x: number, y: number, radius: number, rowLength: number): Mask {
  const whole: number[] = []
  const edge: number[] = []
  for (let row = Math.floor(y - radius); row < y + radius; row++) {
    for (let column = Math.floor(x - radius); column < x + radius; column++) {
      const share = coverage(column + 0.5 - x, row + 0.5 - y, radius)
      if (share > 0) (share === solid ? whole : edge).push(row * rowLength + column, share)
    }
  }
  return { pairs: new Int32Array(whole.concat(edge)), wholeEnd: whole.length }
}

function fillMask(data: Int32Array, centre: number, { pairs, wholeEnd }: Mask, pixel: number, alpha: number): void {
  let pair = 0
  if (alpha === solid) for (; pair < wholeEnd; pair += 2) data[centre + pairs[pair]!] = pixel
  for (; pair < pairs.length; pair += 2) {
    const at = centre + pairs[pair]!
    data[at] = blend(data[at]!, pixel, (pairs[pair + 1]! * alpha) >> 8)
  }
}

/** Gives a function that fills discs. With a mask or without, a disc comes out the same. */
export function createDiscFiller(
  pixels: Pixels,
): (x: number, y: number, radius: number, pixel: number, alpha: number) => void {
  const masks = new Map<number, Mask>()
  return (exactX, exactY, exactRadius, pixel, alpha) => {
    const stepsX = Math.floor(exactX * steps + 0.5 + tieBreak) | 0
    const stepsY = Math.floor(exactY * steps + 0.5 + tieBreak) | 0
    const size = (exactRadius * 2 * steps + 0.5) | 0
    const x = stepsX / steps
    const y = stepsY / steps
    const radius = size / (2 * steps)
    const { clip } = pixels
    const isInside =
      x - radius >= clip.minX && x + radius <= clip.maxX && y - radius >= clip.minY && y + radius <= clip.maxY
    if (!isInside || radius > maxMaskRadius) return fillDisc(pixels, x, y, radius, pixel, alpha)
    const key = (size * steps + (stepsY % steps)) * steps + (stepsX % steps)
    let mask = masks.get(key)
    if (!mask) {
      if (masks.size >= maxMasks) return fillDisc(pixels, x, y, radius, pixel, alpha)
      masks.set(key, (mask = makeMask(x % 1, y % 1, radius, pixels.width)))
    }
    fillMask(pixels.data, (y | 0) * pixels.width + (x | 0), mask, pixel, alpha)
  }
}
