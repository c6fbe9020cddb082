/** A place in a picture. The origin is the centre and y points up. */
export type Point = readonly [x: number, y: number]

/** A direction and a length: the same pair of numbers as a point. */
export type Vector = Point

/** Points joined in order. */
export type Path = readonly Point[]

/**
 * Adds two points, axis by axis.
 * @example pointAdd([1, 2], [10, 20]) // => [11, 22]
 */
export const pointAdd = (p: Point, q: Point): Point => [p[0] + q[0], p[1] + q[1]]

/**
 * The vector that leads from `q` to `p`.
 * @example pointSub([11, 22], [1, 2]) // => [10, 20]
 */
export const pointSub = (p: Point, q: Point): Point => [p[0] - q[0], p[1] - q[1]]

/**
 * Multiplies both coordinates by a factor.
 * @example pointScale(3, [1, 2]) // => [3, 6]
 */
export const pointScale = (factor: number, p: Point): Point => [factor * p[0], factor * p[1]]

/**
 * The point on the opposite side of the origin.
 * @example pointNegate([1, -2]) // => [-1, 2]
 */
export const pointNegate = (p: Point): Point => [0 - p[0], 0 - p[1]]

/** Whether a value lies between two others, given in either order. The ends count. */
export const isBetween = (value: number, a: number, b: number): boolean =>
  value >= Math.min(a, b) && value <= Math.max(a, b)

/**
 * Whether a point is in the box with these opposite corners, given in any order. The edges count.
 * @example pointInBox([5, 0], [-5, -5], [5, 5]) // => true
 */
export const pointInBox = (p: Point, corner: Point, opposite: Point): boolean =>
  isBetween(p[0], corner[0], opposite[0]) && isBetween(p[1], corner[1], opposite[1])
