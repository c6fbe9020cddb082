import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import { dotV, magV, pointAdd, pointScale, range, rotateV, type Path, type Point, type Vector } from 'sheen'
import { firstHit, slide, touches, touchingPairs, wayOut, type Body, type Solid } from 'sheen/kit'
import { expect, it } from 'vitest'

const runs = { seed: 15, numRuns: Number(process.env.COLLISION_RUNS ?? 300) }

/** Evenly spread, where fast-check's own doubles crowd round 0. */
const between = (low: number, high: number) =>
  fc.integer({ min: 0, max: 999_983 }).map((step) => low + ((high - low) * step) / 999_983)
const pitches = fc.oneof(fc.constantFrom(16, 1, 0.1, 1 / 3, 33.3), between(0.5, 70))
const offsets = fc.tuple(...range(2).map(() => fc.oneof(fc.constantFrom(0, 0.1, 1e6 + 0.1, -1e7 / 3), between(-1e5, 1e5)))) as fc.Arbitrary<Point> // prettier-ignore
const kinds = fc.constantFrom('box', 'circle', 'diamond')
const sides = fc.constantFrom<Vector>([0, 1], [0, -1], [1, 0], [-1, 0])

/** A body that is `width` across and as tall. */
function bodyOf(kind: string, width: number, at: Point): Body {
  const half = width / 2
  if (kind === 'diamond') return { at, corners: [[half, 0], [0, half], [-half, 0], [0, -half]] } // prettier-ignore
  return kind === 'box' ? { at, size: [width, width] } : { at, radius: half }
}

const depthIn = (body: Body, solid: Body) => magV(O.getOrElse((): Vector => [0, 0])(wayOut(body, solid)))
const deepest = (body: Body, solids: readonly Body[]) => Math.max(0, ...solids.map((solid) => depthIn(body, solid)))

it('never snags on the joins of a floor, wall or ceiling, nor in a passage of its own width', () => {
  const scene = fc.record({
    pitch: pitches,
    offset: offsets,
    kind: kinds,
    normal: sides,
    width: fc.oneof(fc.constantFrom(1, 2, 0.5), between(0.05, 3)),
    start: fc.oneof(fc.constantFrom(0, 0.5, 1), between(0, 1)),
    pace: fc.oneof(fc.constantFrom(0.25, 0.5, 1, -1, -0.5), between(-2, 2)),
    press: fc.oneof(fc.constantFrom(0, 1e-9, 1e-7, 0.5, 1, 1000), between(0, 3)),
    sunk: fc.constantFrom(0, 0, 0.01),
    isPassage: fc.boolean(),
  })
  const property = fc.property(scene, ({ pitch, offset, kind, normal, width, start, pace, press, sunk, isPassage }) => {
    const tangent: Vector = [normal[1], -normal[0]]
    const vector = (on: number, out: number) =>
      pointAdd(pointScale(on * pitch, tangent), pointScale(out * pitch, normal))
    const place = (on: number, out: number) => pointAdd(offset, vector(on, out))
    const tiles = (isPassage ? [-0.5, width + 0.5] : [-0.5]).flatMap((out) =>
      range(41).map((index): Solid => ({ at: place(index - 20, out), size: [pitch, pitch] })),
    )
    let body = bodyOf(kind, width * pitch, place(start, width / 2 - sunk))
    for (const step of range(8)) {
      const slid = slide(1, tiles, { ...body, velocity: vector(pace, -press) })
      body = slid.body
      const [x, y] = place(start + (step + 1) * pace, width / 2)
      expect(magV([body.at[0] - x, body.at[1] - y])).toBeLessThan(1e-4)
      for (const hit of slid.hits) expect(dotV(hit.normal, normal)).toBeCloseTo(1, 3)
    }
  })
  fc.assert(property, runs)
})

it('never leaves a closed room or ends in a solid, at any speed, from any start', () => {
  const speeds = fc.oneof(fc.constantFrom(0, 1, -1, 4, -4, 1e4, -1e4), between(-9, 9), between(-1e5, 1e5))
  const clutter = fc.tuple(kinds, between(0.01, 2), fc.integer({ min: -3, max: 3 }), fc.integer({ min: 2, max: 3 }))
  const scene = fc.record({
    pitch: pitches,
    offset: offsets,
    kind: kinds,
    width: fc.oneof(fc.constantFrom(0, 1, 2), between(0.01, 2)),
    thickness: fc.constantFrom(0, 0.001, 1),
    turn: fc.oneof(fc.constant(0), between(0, 7)),
    gravity: fc.constantFrom(0, 5),
    things: fc.array(clutter, { maxLength: 5 }),
    moves: fc.array(fc.tuple(speeds, speeds), { minLength: 6, maxLength: 6 }),
  })
  const property = fc.property(scene, ({ pitch, offset, kind, width, thickness, turn, gravity, things, moves }) => {
    const turned = (point: Point) => rotateV(turn, pointScale(pitch, point))
    const tile = (at: Point, [x, y]: Point): Solid => {
      const corners: Path = [[-x, -y], [x, -y], [x, y], [-x, y]] // prettier-ignore
      return { at: pointAdd(offset, turned(at)), corners: corners.map((corner) => turned(pointScale(0.5, corner))) }
    }
    const solids = [
      ...range(10).flatMap((index) =>
        [-5, 5].flatMap((side) => [
          tile([index - 4.5, side], [1, thickness]),
          tile([side, index - 4.5], [thickness, 1]),
        ]),
      ),
      ...things.map(([thing, size, x, y]) => bodyOf(thing, size * pitch, pointAdd(offset, turned([x, y])))),
    ]
    let body = bodyOf(kind, width * pitch, pointAdd(offset, turned([0, -1])))
    for (const move of moves) {
      body = slide(1, solids, { ...body, velocity: pointScale(pitch, move) }, { gravity: gravity * pitch }).body
      const inRoom = rotateV(-turn, [(body.at[0] - offset[0]) / pitch, (body.at[1] - offset[1]) / pitch])
      expect(Math.max(...inRoom.map(Math.abs))).toBeLessThanOrEqual(5)
      expect(deepest(body, solids)).toBeLessThan(1e-5)
    }
  })
  fc.assert(property, runs)
})

const points = (reach: number) => fc.tuple(between(-reach, reach), between(-reach, reach))
const bodies = (reach: number): fc.Arbitrary<Body> =>
  fc.oneof(
    fc.record({ at: points(reach), size: fc.tuple(between(0, 30), between(0, 30)) }),
    fc.record({ at: points(reach), radius: between(0, 15) }),
    fc.record({ at: points(reach), corners: fc.array(points(15), { minLength: 1, maxLength: 7 }) }),
  )
const moved = (by: Vector, body: Body): Body => ({ ...body, at: pointAdd(body.at, by) })

/** How far a body reaches in a direction. It shares no code with the kit. */
function reachOf(body: Body, direction: Vector): number {
  if ('corners' in body) return Math.max(...body.corners.map((corner) => dotV(pointAdd(body.at, corner), direction)))
  const own = 'radius' in body ? body.radius : dotV(body.size, [Math.abs(direction[0]), Math.abs(direction[1])]) / 2
  return dotV(body.at, direction) + own
}

it('gives a way out that frees a body, and no direction has a shorter one', () => {
  const directions = range(720).map((step) => rotateV((step * Math.PI) / 360, [1, 0]))
  const property = fc.property(bodies(12), bodies(12), (a, b) => {
    const needed = (way: Vector) => reachOf(b, way) + reachOf(a, pointScale(-1, way))
    const least = Math.min(...directions.map(needed))
    const out = O.toUndefined(wayOut(a, b))
    if (least < -1e-5) expect([out, touches(a, b)]).toEqual([undefined, false])
    if (least > 0.3) expect(out).toBeDefined()
    if (!out) return
    expect(magV(out)).toBeLessThanOrEqual(least + 1e-9)
    expect(magV(out)).toBeCloseTo(needed(pointScale(1 / magV(out), out)), 6)
    expect([touches(a, b), touches(moved(out, a), b), wayOut(moved(out, a), b)]).toEqual([true, true, O.none])
  })
  fc.assert(property, runs)
})

it('finds the first hit that small steps would, with both bodies moving', () => {
  const property = fc.property(bodies(30), bodies(30), points(90), points(40), (a, b, speedA, speedB) => {
    const depthAt = (time: number) => depthIn(moved(pointScale(time, speedA), a), moved(pointScale(time, speedB), b))
    const hit = O.toUndefined(firstHit(1, [{ ...b, velocity: speedB }], { ...a, velocity: speedA }))
    const end = hit?.seconds ?? 1
    if (end > 0) expect(Math.max(...range(51).map((step) => depthAt((end * step) / 50)))).toBeLessThan(1e-5)
    if (!hit || end === 0) return
    const [mover, target] = [{ ...a, at: hit.at }, moved(pointScale(end, speedB), b)]
    expect(reachOf(target, hit.normal) + reachOf(mover, pointScale(-1, hit.normal))).toBeCloseTo(0, 4)
    // A point or a segment is given a hair of thickness, so it stops just short.
    if ('corners' in a && a.corners.length > 2) expect(touches(mover, target)).toBe(true)
  })
  fc.assert(property, runs)
})

it('finds the pairs that trying them all would, in the same order', () => {
  const odd = fc.constantFrom<Body>(
    { at: [0, 0], size: [1e6, 3] },
    { at: [1e9, 0], radius: 1 },
    { at: [NaN, 0], radius: 1 },
    { at: [0, 0], corners: [] },
    { at: [5, 5], radius: 0 },
  )
  const crowd = fc.array(fc.oneof({ arbitrary: bodies(120), weight: 9 }, odd), { maxLength: 90, size: 'max' })
  const property = fc.property(crowd, crowd, (first, second) => {
    const withEach = (a: Body, others: Body[]) => others.filter((b) => touches(a, b)).map((b) => [a, b])
    expect(touchingPairs(first)).toEqual(first.flatMap((a, index) => withEach(a, first.slice(index + 1))))
    expect(touchingPairs(first, second)).toEqual(first.flatMap((a) => withEach(a, second)))
  })
  fc.assert(property, { ...runs, numRuns: runs.numRuns / 10 })
})
