import type { Color } from '../../core/picture/color.js'
import { toByte } from '../css.js'

/** Red, green and blue, each a whole number from 0 to 255. */
export type Rgb = readonly [number, number, number]

export const rgbOf = ({ r, g, b }: Color): Rgb => [toByte(r), toByte(g), toByte(b)]

/** The colour that lies a share of the way from one to another. */
export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const mix = (part: 0 | 1 | 2): number => toByte((from[part] + (to[part] - from[part]) * share) / 255)
  return [mix(0), mix(1), mix(2)]
}

export const distanceOf = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])

/** Roughly the contrast ratio of the web's accessibility guidelines, from 1 to 21. */
export function contrastOf(a: Rgb, b: Rgb): number {
  const light = ([red, green, blue]: Rgb): number =>
    0.05 + 0.21 * (red / 255) ** 2.2 + 0.72 * (green / 255) ** 2.2 + 0.07 * (blue / 255) ** 2.2
  return Math.max(light(a) / light(b), light(b) / light(a))
}

const cubeLevels = [0, 95, 135, 175, 215, 255] as const

/** The nearest of a 256-colour terminal's colours: those of its 6×6×6 cube, and its 24 greys. */
export function paletteIndexOf(color: Rgb): number {
  const [r = 0, g = 0, b = 0] = color.map((part) => (part < 48 ? 0 : Math.max(1, Math.floor((part - 35) / 40))))
  const greyStep = Math.min(23, Math.max(0, Math.round(((color[0] + color[1] + color[2]) / 3 - 8) / 10)))
  const grey = 8 + 10 * greyStep
  const inCube: Rgb = [cubeLevels[r]!, cubeLevels[g]!, cubeLevels[b]!]
  return distanceOf(color, [grey, grey, grey]) < distanceOf(color, inCube) ? 232 + greyStep : 16 + 36 * r + 6 * g + b
}
