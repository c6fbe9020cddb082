import { hex, mixColors, type Color } from 'sheen'
import { brickSize, type Brick } from '../rules/field.js'

export type Palette = Readonly<typeof light>

/** The field fades from `sky` at the top to `ground` at the bottom, between three `wall`s. */
const light = {
  sky: hex('#dcdcfa'),
  ground: hex('#fff3e6'),
  wall: hex('#5b5bd6'),
  wallShade: hex('#4343ad'),
  pattern: hex('#5b5bd61c'),
  shadow: hex('#2a2a6a2e'),
  card: hex('#fff'),
  ball: hex('#3d3da3'),
  trail: hex('#5b5bd6'),
}

const dark: Palette = {
  sky: hex('#2b2a63'),
  ground: hex('#151827'),
  wall: hex('#7b7be8'),
  wallShade: hex('#4c4ca8'),
  pattern: hex('#9b9bff1a'),
  shadow: hex('#05061259'),
  card: hex('#32336b'),
  ball: hex('#f4f4ff'),
  trail: hex('#9b9bff'),
}

export const paletteFor = (isDark: boolean): Palette => (isDark ? dark : light)

/** Lighter for an amount above 0, and darker below. */
export const lit = (amount: number, paint: Color): Color =>
  mixColors(1 - Math.abs(amount), Math.abs(amount), paint, hex(amount > 0 ? '#fff' : '#08081a'))

export const brickColors: { readonly [look in Brick['look']]: Color } = {
  red: hex('#ee5a5f'),
  orange: hex('#f7893b'),
  yellow: hex('#f5bd2e'),
  green: hex('#35b877'),
  blue: hex('#3f7bf4'),
  purple: hex('#a672ee'),
  stone: hex('#c2a583'),
  steel: hex('#7c879c'),
}

/** A way to choose each brick's colour. */
export type Painting = (brick: Brick) => Color

export const byLook: Painting = ({ look }) => brickColors[look]

const { red, orange, yellow, green, blue, purple } = brickColors
const spectrum = [
  red,
  orange,
  yellow,
  hex('#9ccb3d'),
  green,
  hex('#2bbfcf'),
  blue,
  hex('#6f6cf0'),
  purple,
  hex('#ec6fbb'),
]

/** A colour for each of ten columns, for a wall that would otherwise be all of one. */
export const byColumn: Painting = ({ at: [x] }) =>
  spectrum[Math.floor(x / (brickSize.width + brickSize.gap)) + spectrum.length / 2]!
