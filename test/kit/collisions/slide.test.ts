import * as O from 'fp-ts/lib/Option.js'
import { gridFromRows, pointAdd, pointScale, range, type Path, type Point, type Vector } from 'sheen'
import { firstHit, gridSolids, slide, wayOut, type Body, type Solid, type Solids } from 'sheen/kit'
import { describe, expect, it } from 'vitest'

const box = (at: Point, velocity: Vector = [0, 0]) => ({ at, size: [10, 10] as Point, velocity })
const floor: Solid = { at: [0, -10], size: [1000, 20] }
const wall: Solid = { at: [60, 0], size: [20, 1000] }
const gravity = { gravity: 900 }
const tick = 1 / 60

/** Every step of a body that keeps walking at one speed. */
function walk(steps: number, speed: number, solidsAt: (seconds: number) => Solids, start: Body) {
  let body = { velocity: [0, 0] as Vector, ...start }
  return range(steps).map((step) => {
    const slid = slide(tick, solidsAt(step * tick), { ...body, velocity: [speed, body.velocity[1]] }, gravity)
    body = slid.body
    return slid
  })
}

describe('slide', () => {
  it('moves freely, and keeps the other fields of a body', () => {
    const hero = { ...box([0, 50], [10, 20]), lives: 3 }
    expect(slide(0.5, [floor], hero)).toEqual({
      body: { ...hero, at: [5, 60] },
      hits: [],
      onGround: false,
      onWall: false,
      onCeiling: false,
    })
  })

  it('slides along a floor into a wall, and tells of both in order', () => {
    const slid = slide(1, [wall, floor], box([0, 25], [100, -100]))
    expect(slid).toMatchObject({ body: box([45, 5]), onGround: true, onWall: true, onCeiling: false })
    expect(slid.hits).toEqual([
      { solid: floor, normal: [0, 1], at: [20, 5], seconds: 0.2 },
      { solid: wall, normal: [-1, 0], at: [45, 5], seconds: 0.45 },
    ])
  })

  it('names the tiles overhead, nearest first', () => {
    const tiles = gridSolids(['#?!#', '....', '....'], 16, (tile) => tile !== '.')
    const { hits, onCeiling, body } = slide(1, tiles, box([1, -10], [0, 99]))
    expect([onCeiling, body.velocity, hits.map(({ solid }) => solid.tile)]).toEqual([true, [0, 0], ['!', '?']])
  })

  it('takes a Grid, ragged rows and a mixed list', () => {
    const grid = gridSolids(gridFromRows([[0, 7]]), 20, (tile) => tile > 0)
    expect(slide(1, [floor, grid], box([-20, 5], [99, 0])).hits[0].solid).toMatchObject({ cell: [1, 0], tile: 7 })
    const everywhere = { left: -Infinity, right: Infinity, bottom: -Infinity, top: Infinity }
    expect(gridSolids(['🧱', '..🧱'], 10, (tile) => tile !== '.')(everywhere).map(({ at }) => at)).toEqual([[-10, 5], [10, -5]]) // prettier-ignore
  })

  it('takes a round body round a corner and along a slanted wall', () => {
    const ball = { at: [-20, 12] as Point, radius: 5, velocity: [60, 0] as Vector }
    expect(slide(1, [{ at: [0, 0], size: [20, 20] }], ball).body.at[1]).toBeGreaterThan(15)
    const slanted: Solid = { at: [0, 0], corners: [[-99, -99], [99, 99]] } // prettier-ignore
    expect(slide(1, [slanted], ball).body.velocity).toEqual([expect.closeTo(30), expect.closeTo(30)])
  })

  it('does not collide a body with itself', () => {
    const crowd = [box([0, 0], [99, 0]), box([30, 0])]
    expect(slide(1, crowd, crowd[0]).body.at).toEqual([20, 0])
    expect(slide(1, crowd, { ...crowd[0], velocity: [5, 0] }).body.at).toEqual([5, 0])
  })

  it('lifts a sunken body straight out of tiles, even at a join or in a corner', () => {
    const tiles = gridSolids(['...#', '...#', '####', '####'], 16, (tile) => tile === '#')
    expect(slide(0, tiles, box([-4, 2])).body.at).toEqual([-4, 5])
    expect(slide(0, tiles, box([13, 2])).body.at).toEqual([11, 5])
    expect(slide(0, tiles, box([-8, -9])).body.at).toEqual([-8, 5])
  })

  it('refuses what it cannot move, in a sentence', () => {
    expect(() => slide(1, [], box([0, 0], [NaN, 0]))).toThrow('NaN or Infinity')
    expect(() => slide(-1, [], box([0, 0]))).toThrow('0 or more')
    expect(() => slide(1, [{ at: [0, 0], size: 4 } as never], box([0, 0]))).toThrow('not a body')
    expect(() => gridSolids(['#'], 0, () => true)).toThrow('above 0')
    for (const level of ['#.\n##', '#.\r\n##'.split('\n'), ['#.\r##']])
      expect(() => gridSolids(level as never, 8, () => true)).toThrow('write text.trimEnd().split(/\\r\\n?|\\n/).')
  })
})

describe('a one-way platform', () => {
  const platform = gridSolids(['======'], 16, () => ({ oneWay: true }))

  it('lets a body up through it and catches it on the way down', () => {
    const steps = walk(90, 0, () => platform, box([0, -30], [0, 330]))
    expect(steps.at(-1)).toMatchObject({ body: { at: [0, 13] }, onGround: true })
    expect(steps.some(({ onCeiling }) => onCeiling)).toBe(false)
  })

  it.each([box([-70, 10]), { at: [-30, 11] as Point, radius: 5 }])(
    'does not stop one that is partly below it',
    (body) => {
      expect(slide(1, platform, { ...body, velocity: [200, -1] }).hits).toEqual([])
    },
  )
})

describe('under gravity', () => {
  const up: Path = [[-8, -8], [8, -8], [8, 8]] // prettier-ignore
  const down: Path = [[-8, -8], [8, -8], [-8, 8]] // prettier-ignore
  const hill = gridSolids(['..../#L....', '.../###L...', '###########'], 16, (tile) =>
    tile === '/' ? { corners: up } : tile === 'L' ? { corners: down } : tile === '#',
  )

  it.each([box([-70, -3]), { at: [-70, -3] as Point, radius: 5 }])(
    'a body keeps its feet and pace over a hill',
    (body) => {
      const steps = walk(70, 120, () => hill, body)
      expect(steps.filter(({ onGround, onWall }) => !onGround || onWall)).toEqual([])
      expect(steps.at(-1)!.body.at).toEqual([expect.closeTo(70), -3])
    },
  )

  it('a body stands still on a slope, and cannot walk up a cliff', () => {
    expect(walk(60, 0, () => hill, box([-30, 40])).at(-1)!.body.at[0]).toBeCloseTo(-30, 9)
    const cliff: Solid = { at: [20, 0], corners: [[0, 0], [50, 100], [50, 0]] } // prettier-ignore
    expect(walk(60, 200, () => [floor, cliff], box([0, 5])).at(-1)).toMatchObject({
      body: { at: [expect.closeTo(15), expect.closeTo(5)] },
      onWall: true,
    })
  })

  const lift =
    (velocity: Vector, oneWay: boolean) =>
    (seconds: number): Solid[] => [
      { at: pointAdd([0, -5], pointScale(seconds, velocity)), size: [40, 10], velocity, oneWay },
    ]

  it.each<Point>([[50, 0], [0, 80], [0, -200], [-70, 33], [40, -90]])('a body rides a lift going %d, %d', (x, y) => {
    for (const oneWay of [false, true]) {
      const steps = walk(60, 0, lift([x, y], oneWay), box([0, 5]))
      expect(steps.every(({ onGround }) => onGround)).toBe(true)
      expect(steps.at(-1)!.body).toMatchObject({ at: [expect.closeTo(x), expect.closeTo(y + 5)], velocity: [0, 0] })
    }
  }) // prettier-ignore

  it('a rising platform catches a body from any height', () => {
    const ends = range(40).map((height) => walk(30, 0, lift([0, 120], true), box([0, 6 + height * 0.7])).at(-1)!)
    expect(ends.map(({ body }) => body.at[1])).toEqual(ends.map(() => expect.closeTo(65)))
  })

  it('a moving wall pushes a body along', () => {
    const pusher = (seconds: number): Solid => ({ at: [-30 + 60 * seconds, 20], size: [10, 40], velocity: [60, 0] })
    const { body } = walk(60, 0, (seconds) => [floor, pusher(seconds)], box([0, 5])).at(-1)!
    expect([body.at, wayOut(body, pusher(1))]).toEqual([[expect.closeTo(40), 5], O.none])
  })
})

describe('firstHit', () => {
  const bullet: Body = { at: [0, 0], radius: 1, velocity: [60_000, 0] }

  it('finds the nearest of thin walls, and nothing out of reach', () => {
    const walls = [900, 300, 600].map((x): Solid => ({ at: [x, 0], size: [0, 50] }))
    expect(firstHit(tick, walls, bullet)).toEqual(
      O.some({ solid: walls[1], normal: [-1, 0], at: [299, 0], seconds: expect.closeTo(299 / 60_000, 12) }),
    )
    expect(firstHit(0.001, walls, bullet)).toEqual(O.none)
  })

  it('hits a target that crosses its path in time, and misses one that has left', () => {
    const crossing: Solid = { at: [600, -100], radius: 5, velocity: [0, 10_000] }
    const leaving: Solid = { at: [300, 0], radius: 5, velocity: [0, 10_000] }
    expect(O.toUndefined(firstHit(tick, [leaving, crossing], bullet))?.solid).toBe(crossing)
  })

  it('hits at once from inside, but not when leaving a surface', () => {
    expect(firstHit(1, [floor], box([0, 2], [0, 50]))).toMatchObject(O.some({ seconds: 0, normal: [0, 1] }))
    expect(firstHit(1, [floor], box([0, 5], [50, 50]))).toEqual(O.none)
  })

  it('stops a ray that runs down the join between tiles, or between two corners', () => {
    const tiles = gridSolids(['##', '##'], 16, () => true)
    const hit = firstHit(1, tiles, { at: [0, 99], radius: 0, velocity: [0, -200] })
    expect(hit).toMatchObject(O.some({ at: [0, expect.closeTo(16, 4)], normal: [0, 1] }))
    const chequers = gridSolids(['#.', '.#'], 16, (tile) => tile === '#')
    expect(firstHit(1, chequers, { at: [-9, -9], radius: 0, velocity: [20, 20] })._tag).toBe('Some')
  })

  it('looks only at the tiles along a long ray', () => {
    let looks = 0
    const empty = gridSolids(
      range(1000).map(() => '.'.repeat(1000)),
      16,
      () => ++looks < 0,
    )
    expect(firstHit(1, empty, { at: [-8000, -8000], radius: 0, velocity: [16_000, 16_000] })).toEqual(O.none)
    expect(looks).toBeLessThan(10_000)
  })
})
