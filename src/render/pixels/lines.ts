// A line's stretches overlap where they meet, so each pixel keeps the most that any covers, and is blended once.

import type { Point } from '../../core/geometry/point.js'
import type { Hairline } from '../snap.js'
import { blend, quantised, thinned, whole, type Pixels } from './pixels.js'

/** Gives a function that strokes a line, whose points and width are in pixels. */
export function createStroker(pixels: Pixels): (line: Hairline, ink: number) => void {
  const { data, width } = pixels
  const shares = new Uint16Array(data.length)
  const touched: number[] = []
  let count = 0

  function cover(from: Point, to: Point, reach: number, isSquare: boolean): void {
    const { clip } = pixels
    const x = quantised(from[0]) - 0.5
    const y = quantised(from[1]) - 0.5
    const across = quantised(to[0]) - 0.5 - x
    const down = quantised(to[1]) - 0.5 - y
    const length = Math.sqrt(across * across + down * down)
    if (length === 0) return
    const wayX = across / length
    const wayY = down / length
    const left = Math.max(clip.minX, x + Math.min(0, across) - reach)
    const right = Math.min(clip.maxX - 1, x + Math.max(0, across) + reach)
    const bottom = Math.min(clip.maxY - 1, y + Math.max(0, down) + reach)
    const spread = reach / Math.abs(wayY)
    for (let row = Math.ceil(Math.max(clip.minY, y + Math.min(0, down) - reach)) | 0; row <= bottom; row++) {
      const middle = down === 0 ? x : x + ((row - y) * across) / down
      const last = Math.min(right, middle + spread)
      for (let column = Math.ceil(Math.max(left, middle - spread)) | 0; column <= last; column++) {
        const along = (column - x) * wayX + (row - y) * wayY
        const aside = Math.abs((column - x) * wayY - (row - y) * wayX)
        const beyond = along < 0 ? -along : along - length
        const distance =
          beyond <= 0 ? aside : isSquare ? Math.max(aside, beyond) : Math.sqrt(aside * aside + beyond * beyond)
        const share = (Math.min(1, reach - distance) * whole) | 0
        const at = row * width + column
        if (share <= shares[at]!) continue
        if (shares[at] === 0) touched[count++] = at
        shares[at] = share
      }
    }
  }

  return ({ path, width: thickness, isSquare }, ink) => {
    count = 0
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    const strength = thinned(ink, Math.min(1, thickness) * whole)
    for (let index = 1; index < path.length; index++) {
      cover(path[index - 1]!, path[index]!, Math.max(1, thickness) / 2 + 0.5, isSquare)
    }
    for (let index = 0; index < count; index++) {
      const at = touched[index]!
      data[at] = blend(data[at]!, thinned(strength, shares[at]!))
      shares[at] = 0
    }
  }
}
