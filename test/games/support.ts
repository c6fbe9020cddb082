import * as O from 'fp-ts/lib/Option.js'
import type { Color, Picture, Point } from 'sheen'
import { placedShapes, type Bounds } from '../../src/render/inspect/placed.js'
import { shapeAt } from '../support/shape-at.js'

/** The smallest canvases that a phone leaves a game: upright, a larger one upright, and sideways. */
export const phones: readonly Point[] = [
  [300, 330],
  [355, 430],
  [480, 230],
]

/** A piece of text, with the height of its capitals in the picture's units. */
export type Writing = { readonly text: string; readonly size: number; readonly bounds: Bounds }

export const writingIn = (picture: Picture): readonly Writing[] =>
  placedShapes(picture).flatMap(({ shape, matrix, bounds }) =>
    shape.kind === 'text' ? [{ text: shape.text, size: Math.abs(matrix.a) * (shape.style.size ?? 100), bounds }] : [],
  )

/** Every line, with spaces between. */
export const textOf = (writing: readonly Writing[]): string => writing.flatMap(({ text }) => text.split('\n')).join(' ')

export const wordsIn = (picture: Picture): string => textOf(writingIn(picture))

export const isWithin = ([width, height]: Point, { left, right, bottom, top }: Bounds): boolean =>
  Math.max(-left, right) <= width / 2 && Math.max(-bottom, top) <= height / 2

/** The least height of capitals, in pixels, on any phone, for writing on a fitted display of this size. */
export const leastPixels = ([width, height]: Point, writing: readonly Writing[]): number =>
  Math.min(...writing.map(({ size }) => size)) * Math.min(...phones.flatMap(([x, y]) => [x / width, y / height]))

function luminance({ r, g, b }: Color): number {
  const linear = (channel: number) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
}

/** The share of a square that a mark paints opaquely, in a contrast of at least 3 to 1 with a colour. */
export function shareStandingOut(mark: Picture, [x, y]: Point, side: number, ground: Color): number {
  const offsets = Array.from({ length: 15 }, (_, step) => (side * (step - 7)) / 15)
  const standsOut = (point: Point): boolean => {
    const paint = O.toUndefined(shapeAt(point, mark, 0))?.color
    if (paint?.a !== 1) return false
    const ratio = (luminance(paint) + 0.05) / (luminance(ground) + 0.05)
    return Math.max(ratio, 1 / ratio) >= 3
  }
  const points = offsets.flatMap((across) => offsets.map((up): Point => [x + across, y + up]))
  return points.filter(standsOut).length / points.length
}
