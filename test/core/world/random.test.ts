import fc from 'fast-check'
import * as S from 'fp-ts/lib/State.js'
import { makeRng, pick, pipe, randomFloat, randomInt, randomList, range, shuffle } from 'sheen'
import { expect, it } from 'vitest'

function chiSquared(values, kinds) {
  const counts = new Map()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  expect(counts.size).toBe(kinds)
  const expected = values.length / kinds
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
}

it('deals the same numbers for a seed in every release', () => {
  expect(randomList(6, randomInt(1, 1000), makeRng(7))[0]).toMatchInlineSnapshot(`
    [
      119,
      665,
      109,
      449,
      437,
      444,
    ]
  `)
  expect(shuffle(range(6), makeRng(2 ** 40 + 1))[0]).toMatchInlineSnapshot(`
    [
      4,
      1,
      5,
      2,
      0,
      3,
    ]
  `)
})

it('stays within its bounds and leaves the generator as it was', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer(), fc.nat(), (seed, low, span) => {
      const rng = Object.freeze(makeRng(seed))
      expect(randomInt(low, low + span, rng)[0]).toSatisfy((n) => Number.isInteger(n) && n >= low && n <= low + span)
      expect(randomFloat(0, 1, rng)[0]).toSatisfy((x) => x >= 0 && x < 1)
    }),
    { seed: 1 },
  )
})

it('is even from the first draw of neighbouring seeds', () => {
  // The limits are the 99.9th percentiles for 9 and 23 degrees of freedom.
  expect(
    chiSquared(
      range(10_000).map((seed) => randomInt(0, 9, makeRng(seed))[0]),
      10,
    ),
  ).toBeLessThan(27.9)
  expect(
    chiSquared(
      range(12_000).map((seed) => shuffle([1, 2, 3, 4], makeRng(seed))[0].join()),
      24,
    ),
  ).toBeLessThan(49.8)
})

it('works as an fp-ts State, and for long lists', () => {
  const [die, next] = randomInt(1, 6, makeRng(1))
  const both = pipe(
    randomInt(1, 6),
    S.bindTo('die'),
    S.bind('side', () => pick(['heads', 'tails'])),
  )
  expect(S.evaluate(makeRng(1))(both)).toEqual({ die, side: pick(['heads', 'tails'], next)[0] })
  expect(randomList(100_000, randomFloat(0, 1), next)[0]).toHaveLength(100_000)
})

it('names an impossible draw', () => {
  expect(() => randomInt(2, 1, makeRng(1))).toThrow('the lower first')
  expect(() => pick([], makeRng(1))).toThrow('empty list')
})
