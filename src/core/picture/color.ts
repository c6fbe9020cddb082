import { traced } from '../errors/trace.js'

/** Red, green, blue and alpha (how solid it is), each from 0 to 1. */
export type Color = { readonly r: number; readonly g: number; readonly b: number; readonly a: number }

// A pixel field makes a colour for every pixel, and plain comparisons are quicker than `Math.min` and `Math.max`.
const unit = (value: number): number => (value <= 0 ? 0 : value > 1 ? 1 : value)

/**
 * A colour from parts that run from 0 to 1. Parts outside that range are clamped.
 * @example color(makeColor(1, 0.5, 0, 0.6), circleSolid(40))
 */
export const makeColor = (r: number, g: number, b: number, a: number): Color => ({
  r: unit(r),
  g: unit(g),
  b: unit(b),
  a: unit(a),
})

/**
 * A colour from parts that run from 0 to 255.
 * @example makeColorI(255, 0, 0, 255) // => red
 */
export const makeColorI = (r: number, g: number, b: number, a: number): Color =>
  makeColor(r / 255, g / 255, b / 255, a / 255)

/**
 * A solid colour from parts that run from 0 to 1.
 * @example rgb(1, 0.5, 0) // => orange
 */
export const rgb = (r: number, g: number, b: number): Color =>
  // Large whole numbers were meant for `rgbI`, and in development that is pointed out.
  r + g + b > 20 && (r + g + b) % 1 === 0 ? traced(makeColor(r, g, b, 1)) : makeColor(r, g, b, 1)

/** A solid colour from parts that run from 0 to 255. */
export const rgbI = (r: number, g: number, b: number): Color => makeColorI(r, g, b, 255)

/** A solid colour from three bytes: Gloss's other name for `rgbI`. */
export const rgb8w = rgbI

/**
 * A colour written as in CSS: `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`.
 * @example hex('#00ffff') // => cyan
 */
export function hex(code: string): Color {
  const digits = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(code.trim())?.[1]
  if (digits === undefined) throw new Error(`"${code}" is not a colour; write it like "#ff8800".`)
  const pairs = (digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f')
  const byte = (index: number): number => parseInt(pairs.slice(2 * index, 2 * index + 2), 16)
  return makeColorI(byte(0), byte(1), byte(2), byte(3))
}

/**
 * A colour's four parts as a list.
 * @example rgbaOfColor(orange) // => [1, 0.5, 0, 1]
 */
export const rgbaOfColor = ({ r, g, b, a }: Color): readonly [r: number, g: number, b: number, a: number] => [
  r,
  g,
  b,
  a,
]

/**
 * A grey, from 0 for black to 1 for white.
 * @example greyN(1) // => white
 */
export const greyN = (brightness: number): Color => rgb(brightness, brightness, brightness)

/**
 * Blends two colours in the ratio of two weights. Weights that add up to 0 blend them equally.
 * @example color(mixColors(1, 1, red, blue), circleSolid(40))
 */
export function mixColors(firstWeight: number, secondWeight: number, first: Color, second: Color): Color {
  const total = firstWeight + secondWeight
  const share = total === 0 ? 0.5 : firstWeight / total
  const blend = (a: number, b: number): number => share * a + (1 - share) * b
  // Light adds up in the squares of the channels.
  const channel = (a: number, b: number): number => Math.sqrt(Math.max(0, blend(a * a, b * b)))
  return makeColor(
    channel(first.r, second.r),
    channel(first.g, second.g),
    channel(first.b, second.b),
    blend(first.a, second.a),
  )
}

/**
 * Adds two colours and scales the sum until its strongest channel is full. Black and black give black.
 * @example addColors(red, green) // => yellow
 */
export function addColors(first: Color, second: Color): Color {
  const r = first.r + second.r
  const g = first.g + second.g
  const b = first.b + second.b
  const strongest = Math.max(r, g, b) || 1
  return makeColor(r / strongest, g / strongest, b / strongest, (first.a + second.a) / 2)
}

/** A dimmer colour: each channel divided by 1.2. */
export const dim = ({ r, g, b, a }: Color): Color => makeColor(r / 1.2, g / 1.2, b / 1.2, a)

/** A brighter colour: each channel multiplied by 1.2. */
export const bright = ({ r, g, b, a }: Color): Color => makeColor(r * 1.2, g * 1.2, b * 1.2, a)

/** A colour nearer to white: 0.2 added to each channel. */
export const light = ({ r, g, b, a }: Color): Color => makeColor(r + 0.2, g + 0.2, b + 0.2, a)

/** A colour nearer to black: 0.2 taken from each channel. */
export const dark = ({ r, g, b, a }: Color): Color => makeColor(r - 0.2, g - 0.2, b - 0.2, a)

/** A colour with its red replaced. */
export const withRed = (r: number, { g, b, a }: Color): Color => makeColor(r, g, b, a)

/** A colour with its green replaced. */
export const withGreen = (g: number, { r, b, a }: Color): Color => makeColor(r, g, b, a)

/** A colour with its blue replaced. */
export const withBlue = (b: number, { r, g, a }: Color): Color => makeColor(r, g, b, a)

/**
 * A colour with its alpha replaced: 0 is invisible and 1 is solid.
 * @example pictures([rectangleSolid(90, 20), color(withAlpha(0.5, red), circleSolid(30))])
 */
export const withAlpha = (a: number, { r, g, b }: Color): Color => makeColor(r, g, b, a)
