import { pointScale, type Vector } from './point.js'
import { atan2, cos, normalizeAngle, sin } from './trigonometry.js'

/**
 * A vector's length.
 * @example magV([3, 4]) // => 5
 */
export const magV = ([x, y]: Vector): number => Math.sqrt(x * x + y * y)

/**
 * A vector's direction: radians counter-clockwise from +x, from 0 up to 2π.
 * @example argV([0, 2]) // => Math.PI / 2
 */
export const argV = ([x, y]: Vector): number => normalizeAngle(atan2(y, x))

/**
 * The dot product: positive when two vectors point the same way, 0 when they are at right angles.
 * @example dotV([1, 2], [3, 4]) // => 11
 */
export const dotV = (u: Vector, v: Vector): number => u[0] * v[0] + u[1] * v[1]

/**
 * The determinant: positive when `v` points to the left of `u`, 0 when they are parallel.
 * @example detV([1, 0], [0, 1]) // => 1
 */
export const detV = (u: Vector, v: Vector): number => u[0] * v[1] - u[1] * v[0]

/**
 * Multiplies a vector by a number.
 * @example mulSV(2, [1, 2]) // => [2, 4]
 */
export const mulSV = (factor: number, v: Vector): Vector => pointScale(factor, v)

/** Turns a vector counter-clockwise by an angle in radians. */
export function rotateV(radians: number, [x, y]: Vector): Vector {
  const [cosine, sine] = unitVectorAtAngle(radians)
  return [x * cosine - y * sine, x * sine + y * cosine]
}

/**
 * The angle between two vectors in radians, from 0 to π. It is 0 if either has no length.
 * @example angleVV([1, 0], [0, 3]) // => Math.PI / 2
 */
export const angleVV = (u: Vector, v: Vector): number => atan2(Math.abs(detV(u, v)), dotV(u, v))

/**
 * The vector of length 1 in the same direction. The zero vector stays as it is.
 * @example normalizeV([0, -7]) // => [0, -1]
 */
export function normalizeV(v: Vector): Vector {
  const length = magV(v)
  return length === 0 ? [0, 0] : [v[0] / length, v[1] / length]
}

/**
 * The vector of length 1 at an angle: radians counter-clockwise from +x.
 * @example unitVectorAtAngle(0) // => [1, 0]
 */
export const unitVectorAtAngle = (radians: number): Vector => [cos(radians), sin(radians)]
