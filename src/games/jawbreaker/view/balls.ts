// Each colour has its own symbol too, for players who cannot tell the colours apart.

import {
  circleSolid,
  color,
  hex,
  lazy,
  mixColors,
  pictures,
  polygon,
  range,
  rectangleSolid,
  rotate,
  rotateV,
  thickArc,
  thickCircle,
  translate,
  withAlpha,
  type Color,
  type Picture,
} from 'sheen'

type Kind = { readonly name: string; readonly paint: Color; readonly symbol: Picture }

/** A polygon whose corners are evenly spaced round the origin, at each of these distances in turn. */
const spokes = (corners: number, ...reaches: readonly number[]): Picture =>
  polygon(range(corners).map((at) => rotateV((2 * Math.PI * at) / corners, [0, reaches[at % reaches.length]!])))

const plus = pictures([rectangleSolid(44, 14), rectangleSolid(14, 44)])

/** Colour n is `kinds[n - 1]`. */
export const kinds: readonly Kind[] = [
  { name: 'red ring', paint: hex('#ee5a5f'), symbol: thickCircle(15, 10) },
  { name: 'blue square', paint: hex('#3f8cf4'), symbol: rectangleSolid(32, 32) },
  { name: 'yellow star', paint: hex('#f5bd2e'), symbol: spokes(10, 26, 11) },
  { name: 'green triangle', paint: hex('#35b877'), symbol: translate(0, -2, spokes(3, 25)) },
  { name: 'purple plus', paint: hex('#a672ee'), symbol: plus },
  { name: 'orange diamond', paint: hex('#f7893b'), symbol: spokes(4, 26, 19) },
  { name: 'teal bar', paint: hex('#35c6d6'), symbol: rectangleSolid(44, 15) },
  { name: 'pink cross', paint: hex('#f58fc6'), symbol: rotate(45, plus) },
  { name: 'grey dot', paint: hex('#9aa3b5'), symbol: circleSolid(12) },
]

/** A ball of a colour from 1 to 9, for a cell 100 wide. */
export const drawBall = lazy((ball: number): Picture => {
  const { paint, symbol } = kinds[ball - 1]!
  const shade = (amount: number): Color => mixColors(1 - amount, amount, paint, hex('#0c0c20'))
  return pictures([
    color(shade(0.35), circleSolid(45)),
    translate(0, 2.5, color(paint, circleSolid(42))),
    translate(0, 2.5, color(withAlpha(0.45, hex('#fff')), thickArc(105, 160, 34, 6))),
    translate(0, 1, color(shade(0.82), symbol)),
  ])
})
