/**
 * Keeps a number within bounds.
 * @example clamp(0, 10, 12) // => 10
 */
export const clamp = (low: number, high: number, value: number): number => Math.min(high, Math.max(low, value))

/**
 * The number that is `fraction` of the way between two others.
 * @example lerp(10, 20, 0.25) // => 12.5
 */
export const lerp = (from: number, to: number, fraction: number): number => from + (to - from) * fraction

/**
 * The whole numbers from 0 up to, but not including, `count`.
 * @example range(4) // => [0, 1, 2, 3]
 */
export const range = (count: number): readonly number[] => Array.from({ length: count }, (_, index) => index)

/**
 * Turns steady progress from 0 to 1 into motion that starts fast and settles gently.
 * @example easeOut(0.5) // => 0.875
 */
export function easeOut(progress: number): number {
  const left = 1 - clamp(0, 1, progress)
  return 1 - left * left * left
}

/**
 * Turns steady progress from 0 to 1 into motion that starts and ends gently.
 * @example easeInOut(0.25) // => 0.15625
 */
export function easeInOut(progress: number): number {
  const done = clamp(0, 1, progress)
  return done * done * (3 - 2 * done)
}
