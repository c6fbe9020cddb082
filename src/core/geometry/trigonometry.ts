// `Math.sin` and its relatives differ in their last bits between engines, and a replay magnifies any difference.
// These use only + - * / and square roots, which every engine rounds alike.

// A quarter turn in three parts. The first two have few enough bits that their multiples are exact.
const quarterTurnHigh = 1.5707963267341256
const quarterTurnMiddle = 6.077100506303966e-11
const quarterTurnLow = 2.0222662487959506e-21

/** The sine of `radians` plus some quarter turns, from the power series on the nearest eighth of a turn. */
function sineAfter(extraQuarters: number, radians: number): number {
  const angle = Math.abs(radians) < 1e6 ? radians : radians % (2 * Math.PI)
  const quarters = Math.round((angle * 2) / Math.PI)
  const rest = angle - quarters * quarterTurnHigh - quarters * quarterTurnMiddle - quarters * quarterTurnLow
  const quadrant = (quarters + extraQuarters) & 3
  const isCosine = quadrant % 2 === 1
  let sum = 1
  for (let power = isCosine ? 16 : 17; power > 1; power -= 2) sum = 1 - (sum * rest * rest) / (power * (power - 1))
  const value = isCosine ? sum : sum * rest
  return quadrant < 2 ? value : 0 - value
}

/**
 * The sine of an angle in radians, with the same bits in every engine.
 * @example sin(Math.PI / 2) // => 1
 */
export const sin = (radians: number): number => sineAfter(0, radians)

/**
 * The cosine of an angle in radians, with the same bits in every engine.
 * @example cos(0) // => 1
 */
export const cos = (radians: number): number => sineAfter(1, radians)

/** The arctangent of a slope from 0 to 1. Halving the angle twice makes the series converge quickly. */
function arctangent(slope: number): number {
  const halve = (tangent: number): number => tangent / (1 + Math.sqrt(1 + tangent * tangent))
  const small = halve(halve(slope))
  let sum = 0
  for (let power = 25; power > 0; power -= 2) sum = 1 / power - sum * small * small
  return 4 * small * sum
}

/**
 * The direction of the point (x, y) in radians, from -π to π, with the same bits in every engine.
 * @example atan2(1, 0) // => Math.PI / 2
 */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x)
  const up = Math.abs(y)
  if (across === 0 && up === 0) return 0
  const acute =
    across === up ? Math.PI / 4 : up < across ? arctangent(up / across) : Math.PI / 2 - arctangent(across / up)
  const upper = x < 0 ? Math.PI - acute : acute
  return y < 0 ? -upper : upper
}

/**
 * Converts degrees to radians.
 * @example degToRad(180) // => Math.PI
 */
export const degToRad = (degrees: number): number => (degrees * Math.PI) / 180

/**
 * Converts radians to degrees.
 * @example radToDeg(Math.PI) // => 180
 */
export const radToDeg = (radians: number): number => (radians * 180) / Math.PI

/**
 * The same direction as an angle from 0 up to 2π.
 * @example normalizeAngle(-Math.PI) // => Math.PI
 */
export function normalizeAngle(radians: number): number {
  const turn = 2 * Math.PI
  const rest = radians % turn
  return rest < 0 ? (rest + turn) % turn : rest
}
