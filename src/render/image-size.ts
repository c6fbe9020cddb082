import type { Point } from '../core/geometry/point.js'

const maxSide = 16_384
export const maxPixels = 100_000_000

/** An output size in whole pixels. Throws if no image can have it. */
export function imageSize(size: Point): Point {
  const width = Math.round(size?.[0])
  const height = Math.round(size?.[1])
  if ([width, height].every((side) => side >= 1 && side <= maxSide) && width * height <= maxPixels)
    return [width, height]
  throw new Error(
    `An image cannot be ${size?.[0]} by ${size?.[1]}; give a size with sides from 1 to ${maxSide} and at most ${maxPixels} pixels.`,
  )
}
