import fc from 'fast-check'
import { atan2, cos, normalizeAngle, sin } from 'sheen'
import { expect, it } from 'vitest'

const number = (limit) => fc.integer({ min: -1e9, max: 1e9 }).map((n) => (n / 1e9) * limit)

it("agrees with the engine's own functions to 15 places", () => {
  fc.assert(
    fc.property(fc.oneof(number(7), number(1e5)), number(100), (a, b) => {
      expect(Math.abs(sin(a) - Math.sin(a))).toBeLessThan(1e-15)
      expect(Math.abs(cos(a) - Math.cos(a))).toBeLessThan(1e-15)
      expect(Math.abs(atan2(a, b) - Math.atan2(a, b))).toBeLessThan(1e-15)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

it('stays in range at the extremes', () => {
  expect(Math.abs(sin(1e300))).toBeLessThanOrEqual(1)
  expect([sin(NaN), cos(Infinity)]).toEqual([NaN, NaN])
  expect(normalizeAngle(-1e-20)).toBe(0)
})
