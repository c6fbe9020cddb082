import * as O from 'fp-ts/lib/Option.js'
import fc from 'fast-check'
import { magV, mulSV, noModifiers, pointSub, range, type GameEvent, type Point } from 'sheen'
import { directionOf, gridSolids, isDown, makeControls, pathFinder, slide, spreadOut } from 'sheen/kit'
import { stickBindings, touchingPairs, trackControls, wasPressed, wayOut } from 'sheen/kit'
import { press } from 'sheen/timeline'
import { expect, it } from 'vitest'

const first = makeControls([800, 600], { ...stickBindings, bomb: { thumb: 'a' } }, { followsMouse: true })
const after = (...events: GameEvent[]) => events.reduce((controls, event) => trackControls(event, controls), first)
const touch = (state: 'down' | 'up', pointer: number, at: Point): GameEvent =>
  ({ kind: 'button', button: 'left', touch: true, modifiers: noModifiers, state, pointer, at }) as GameEvent
const move = (pointer: number, at: Point): GameEvent => ({ kind: 'motion', pointer, at })
const walk = (controls: typeof first) => directionOf('left', 'right', 'down', 'up', controls)
const aim = (controls: typeof first) => directionOf('aimLeft', 'aimRight', 'aimDown', 'aimUp', controls)

it('walks no faster along a diagonal', () => {
  expect(magV(walk(after(press('ArrowUp')[0]!, press('ArrowLeft')[0]!)))).toBeCloseTo(1)
})

it('gives each thumb the stick of the side where it landed, wherever it goes', () => {
  const down = [touch('down', 1, [-100, 0]), touch('down', 2, [310, 0])]
  expect(walk(after(...down, move(1, [-97, 0])))).toEqual([0, 0])
  expect(walk(after(...down, move(1, [-60, 0])))[0]).toBeCloseTo(0.4, 1)
  const pushed = [...down, move(1, [200, 0]), move(2, [310, -210])]
  const controls = after(...pushed)
  expect([...walk(controls), ...aim(controls)]).toEqual([1, 0, 0, -1].map((part) => expect.closeTo(part)))
  expect([wasPressed('right', controls), isDown('bomb', controls), controls.mouse]).toEqual([true, false, null])
  expect(aim(after(...pushed, touch('up', 2, [310, -210])))).toEqual([0, 0])
})

it('lets a button win over the stick on its side', () => {
  const controls = after(touch('down', 1, [310, -210]), move(1, [310, -170]))
  expect([isDown('bomb', controls), aim(controls)]).toEqual([true, [0, 0]])
})

it('knows the mouse until a finger is used', () => {
  expect(after(move(0, [5, 6])).mouse).toEqual([5, 6])
  expect(after(move(0, [5, 6]), touch('down', 1, [0, 0]), move(1, [9, 9])).mouse).toBeNull()
})

const maze = ['#########', '#...#...#', '#.#.#.#.#', '#.#...#.#', '#.#####.#', '#.#.#...#', '#########']
const walls = gridSolids(maze, 20, (tile) => tile === '#')
const grid = { bounds: { left: -90, right: 90, bottom: -70, top: 70 }, pitch: 20 }

/** How near a chaser is to its goal after ten seconds. */
function missBy(solids: Parameters<typeof pathFinder>[0], from: Point, goal: Point, radius: number): number {
  const towards = pathFinder(solids, { ...grid, radius })
  let at = from
  for (let tick = 0; tick < 300 && magV(pointSub(at, goal)) > 3; tick++)
    at = slide(1 / 30, solids, { at, radius, velocity: mulSV(90, towards(at, goal)) }).body.at
  return magV(pointSub(at, goal))
}

it('leads a chaser of any width that fits through a maze', () => {
  const nudge = fc.integer({ min: -9, max: 9 })
  const arrives = (radius: number, x: number, y: number) =>
    missBy(walls, [-60, -40], [20 + x, -40 + y], radius) <= 3 + 1.5 * radius
  fc.assert(fc.property(fc.integer({ min: 1, max: 10 }), nudge, nudge, arrives), { seed: 1, numRuns: 25 })
})

it('goes round a thin wall that is off the grid', () => {
  expect(missBy([{ at: [3, -25], size: [1, 110] }], [-5, -50], [9, -50], 4)).toBeLessThan(3)
})

it('heads straight for a goal that is walled in, and rests on arrival', () => {
  const towards = pathFinder(walls, grid)
  expect(towards([-60, -40], [-20, -40])).toEqual([1, 0])
  expect(towards([-60, -40], [-60, -40])).toEqual([0, 0])
})

it('answers the same whatever it was asked before', () => {
  const used = pathFinder(walls, grid)
  const point = fc.tuple(fc.integer({ min: -100, max: 100 }), fc.integer({ min: -80, max: 80 }))
  const agrees = (from: Point, goal: Point) => {
    expect(used(from, goal)).toEqual(pathFinder(walls, grid)(from, goal))
  }
  fc.assert(fc.property(point, point, agrees), { seed: 1 })
})

it('refuses a finder without bounds or a pitch', () => {
  expect(() => pathFinder(walls, { ...grid, pitch: 0 })).toThrow('give a pitch above 0')
  expect(() => pathFinder(walls, { pitch: 20 } as never)).toThrow("needs the level's bounds")
})

it('loosens a heap in a corner, and pushes nobody through a thin wall', () => {
  const corner = [{ at: [-6, 0], size: [1, 999] }, { at: [0, -6], size: [999, 1] }] as const // prettier-ignore
  let crowd: readonly { at: Point; radius: number; id: number }[] = range(30).map((id) => ({
    at: [0, 0],
    radius: 5,
    id,
  }))
  for (let tick = 0; tick < 30; tick++) crowd = spreadOut(corner, crowd)
  expect(crowd.map(({ id }) => id)).toEqual(range(30))
  expect(Math.min(...crowd.flatMap(({ at }) => at))).toBeGreaterThan(-0.501)
  const depths = touchingPairs(crowd).map(([a, b]) => magV(O.toUndefined(wayOut(a, b)) ?? [0, 0]))
  expect(Math.max(0, ...depths)).toBeLessThan(0.5)
})

it('gives back a crowd that is already apart', () => {
  const crowd = range(3).map((index) => ({ at: [10 * index, 0] as const, radius: 5 }))
  expect(spreadOut([], crowd)).toBe(crowd)
})
