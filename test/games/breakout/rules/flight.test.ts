import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import { magV, pointSub, range, unitVectorAtAngle, type Point } from 'sheen'
import { fly, parseLevel, standardLevels, type Ball, type Brick } from 'sheen/breakout'
import { describe, expect, test } from 'vitest'

const radius = 9
const bricksOf = (text: string): readonly Brick[] =>
  E.match(expect.unreachable, ({ bricks }: { bricks: readonly Brick[] }) => bricks)(parseLevel(text))
const gapTo = ({ at }: Brick, [x, y]: Point): number =>
  magV([Math.max(0, Math.abs(x - at[0]) - 29), Math.max(0, Math.abs(y - at[1]) - 15)])
const brick: Brick = { at: [0, 0], look: 'blue', strength: 1 }

describe('a bounce', () => {
  test("happens when the ball's edge meets a brick, however long the step", () => {
    const { ball, bricks } = fly(300, 0, { at: [0, -100], heading: [0, 1] }, [brick])
    expect([ball, bricks]).toEqual([{ at: [0, -24 - 224], heading: [0, -1] }, []])
  })

  test('off a corner turns the ball, and a near miss does not', () => {
    const past = (x: number): Ball => fly(150, 0, { at: [x, -100], heading: [0, 1] }, [brick]).ball
    expect(past(29 + 6).heading[0]).toBeGreaterThan(0.9)
    expect(past(29 + radius + 0.01).heading).toEqual([0, 1])
  })

  test('off the paddle leans further the nearer its end', () => {
    const leans = [-108, -50, 0, 50, 108].map(
      (x) => fly(100, 0, { at: [x, -300], heading: [0, -1] }, []).ball.heading[0],
    )
    expect(leans.map((lean) => Math.round(100 * lean))).toEqual([-88, -48, 0, 48, 88])
  })

  test('never happens at the floor', () => {
    expect(fly(1000, 300, { at: [0, 0], heading: [0, -1] }, [])).toMatchObject({ hits: [{ kind: 'floor' }] })
  })

  test('off a paddle that slides into a low ball happens once', () => {
    const { ball, hits } = fly(60, 0, { at: [0, -385], heading: [0, -1] }, [])
    expect([ball.at, hits]).toEqual([[0, -325], [{ kind: 'paddle' }]])
  })
})

describe('at any speed', () => {
  const between = (min: number, max: number): fc.Arbitrary<number> =>
    fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((share) => min + ((max - min) * share) / 1e6)
  const step = between(-1, 5).map((power) => 10 ** power)
  const angle = fc.oneof(between(0.05, 3.09), fc.constantFrom(Math.PI / 2, Math.PI / 4))
  const ball = fc
    .tuple(between(-391, 391), angle)
    .map(([x, a]): Ball => ({ at: [x, -300], heading: unitVectorAtAngle(a) }))
  const mark = fc.constantFrom(...'....##r3')
  const wall = fc.array(mark, { minLength: 96, maxLength: 96 }).map((marks) =>
    marks.flatMap((each, at): Brick[] => {
      const place: Point = [((at % 12) - 5.5) * 60, 345 - 32 * Math.floor(at / 12)]
      return each === '.' ? [] : [{ at: place, look: each === '#' ? 'steel' : 'stone', strength: each === '3' ? 3 : 1 }]
    }),
  )

  test('the ball never enters a brick, sticks or leaves the field', () => {
    const property = fc.property(
      ball,
      wall,
      step,
      fc.array(between(-300, 300), { minLength: 60, maxLength: 60 }),
      (first, all, distance, paddles) => {
        let [now, bricks]: [Ball, readonly Brick[]] = [first, all]
        for (const paddleX of paddles) {
          const flight = fly(distance, paddleX, now, bricks)
          const [x, y] = flight.ball.at
          expect(Math.max(Math.abs(x), y, -y - radius)).toBeLessThan(400 - radius + 1e-6)
          expect(Math.min(...flight.bricks.map((each) => gapTo(each, [x, y])))).toBeGreaterThan(radius - 1e-6)
          if (flight.hits.at(-1)?.kind === 'floor') return
          // A stuck ball would stay put, or use up its hits without going anywhere.
          expect(magV(pointSub(flight.ball.at, now.at))).toBeGreaterThan(0)
          expect(flight.hits.length).toBeLessThan(12 + distance / 2)
          ;[now, bricks] = [flight.ball, flight.bricks]
        }
      },
    )
    fc.assert(property, { seed: 1, numRuns: 200 })
  })

  test('the first thing hit is the first thing that tiny steps along the path would touch', () => {
    const property = fc.property(ball, wall, step, ({ at, heading }, bricks, distance) => {
      const path = range(Math.floor(Math.min(distance, 1100) * 2)).map((n): Point => [
        at[0] + (heading[0] * n) / 2,
        at[1] + (heading[1] * n) / 2,
      ])
      const touched = path.findIndex((point) => bricks.some((each) => gapTo(each, point) < radius - 0.01))
      if (touched >= 0) expect(fly(touched / 2, 0, { at, heading }, bricks).hits.length).toBeGreaterThan(0)
      if (touched >= 0)
        expect(fly(distance, 0, { at, heading }, bricks).hits[0]).toEqual(
          fly(touched / 2, 0, { at, heading }, bricks).hits[0],
        )
    })
    fc.assert(property, { seed: 2, numRuns: 150 })
  })

  test('the ball never gets through an unbroken row of steel', () => {
    const steel = range(14).map((n): Brick => ({ at: [(n - 6.5) * 60, 0], look: 'steel', strength: 1 }))
    const property = fc.property(ball, step, (first, distance) => {
      const { ball: after, bricks } = fly(distance, 0, first, [...steel, { ...brick, at: [0, 40] }])
      expect([after.at[1] < -15, bricks.length]).toEqual([true, 15])
    })
    fc.assert(property, { seed: 3, numRuns: 500 })
  })
})

describe('a level', () => {
  test("one is the original's row of ten", () => {
    const corners = bricksOf(standardLevels[0]!).map(({ at: [x, y], look }) => [400 + x - 29, 400 - y - 15, look])
    expect(corners).toEqual(range(10).map((index) => [100 + 60 * index, 40, 'blue']))
  })

  test('is read as people save it', () => {
    expect(parseLevel('\uFEFFName : Hi \r\n\r\n R . 2 \r\n#G.\r\n')).toEqual(parseLevel('name: Hi\nr.2\n#g.'))
    expect(parseLevel('name: Hi\nr')).toMatchObject({ right: { name: 'Hi', bricks: [{ look: 'red' }] } })
  })

  test.each([
    ['name: Empty', 'blank'],
    ['rr\n\nrx', 'Line 3 has "x"'],
    ['rr\nr', 'Line 2 is 1 wide but line 1 is 2 wide'],
    ['r'.repeat(13), 'within 12 by 16'],
    ['#.#', 'nothing to break'],
    ['.#.\n#r#\n.#.', 'Line 2 has a brick that steel shuts in'],
    ['name: \u001b[2J\nr', 'plain text'],
  ])('%j is refused', (text, sentence) => {
    expect(parseLevel(text)).toEqual(E.left(expect.stringContaining(sentence)))
  })
})
