import fc from 'fast-check'
import * as S from 'sheen'
import { blank, pictures, range, rotate, scale, translate, type Picture } from 'sheen'
import { breakout } from 'sheen/breakout'
import { describe, expect, it } from 'vitest'
import { dot, dotsIn, gameOf, openDisplay, placeIn, stepsOf, type Frame } from './display.js'

/** A game whose world is the number of ticks so far. */
const film = (render: (tick: number) => Picture, fps = 60) => gameOf(0, render, (tick) => tick + 1, fps)
const framesOf = (render: (tick: number) => Picture, count = 400, fps = 60) =>
  openDisplay(film(render, fps)).frames(count)
const moment = ({ world, late }: Frame<number>): number => world - late

describe('motion is even', () => {
  const runner = (tick: number) => translate(10 * tick, 0, dot())

  it('is not without the option', () => {
    const frames = openDisplay({ ...film(runner), smooth: false }, 75).frames(6)
    expect(stepsOf(frames.map((frame) => placeIn(frame).x)).toSorted()).toEqual([0, 10, 10, 10, 10])
  })

  describe.each([50, 59.94, 60, 75, 120, 144])('on a display of %d Hz', (hertz) => {
    it.each([0, 1.5])('whose frames are up to %d ms off, at any rate of updates', (jitter) => {
      for (const fps of [10, 30, 60, 240]) {
        const game = film((tick) => translate((600 / fps) * tick, 0, dot()), fps)
        const frames = openDisplay(game, hertz, jitter).frames(400).slice(50)
        const gaps = stepsOf(frames.map(({ time }) => time))
        const speeds = stepsOf(frames.map((frame) => placeIn(frame).x)).map((step, at) => (1000 * step) / gaps[at]!)
        expect(speeds.filter((speed) => Math.abs(speed - 600) > 1e-6)).toEqual([])
      }
    })
  })

  it.each<[string, (tick: number) => number]>([
    ['setting off from rest', (tick) => 10 * Math.max(0, tick - 20)],
    ['bouncing', (tick) => Math.abs(((10 * tick + 3) % 412) - 206)],
    ['falling and bouncing', (tick) => 0.4 * (tick % 50) * (50 - (tick % 50))],
    ['swinging', (tick) => 200 * Math.sin(tick / 9)],
    ['on whole pixels', (tick) => Math.round(0.7 * tick)],
  ])('for something %s', (_, xAt) => {
    for (const frame of framesOf((tick) => translate(xAt(tick), 0, dot())).slice(3)) {
      const { world, late } = frame
      expect(placeIn(frame).x).toBeCloseTo(xAt(world) * (1 - late) + xAt(world - 1) * late)
    }
  })

  it('for shapes that grow, and for those drawn from their own coordinates', () => {
    const shapesAt = (at: number): Picture[] => [
      S.circle(at),
      S.thickCircle(at, 2 * at),
      S.rectangleSolid(at, 3),
      S.arc(at, 2 * at, 9),
      S.thickArc(0, at, 9, 2),
      S.polygon([[at, 0], [at + 5, -at], [0, 9]]), // prettier-ignore
    ]
    const rounded = (picture: Picture) =>
      JSON.stringify(picture, (_, value) => (typeof value === 'number' ? value.toFixed(5) : value))
    for (const frame of framesOf((tick) => pictures(shapesAt(tick)), 50).slice(5)) {
      expect(rounded(frame.picture)).toBe(rounded(pictures(shapesAt(moment(frame)))))
    }
  })

  it('for an angle that wraps past 360', () => {
    const angles = framesOf((tick) => rotate((7 * tick) % 360, dot())).map((frame) => placeIn(frame).degrees)
    for (const step of stepsOf(angles.slice(3))) expect((step + 360) % 360).toBeCloseTo((7 * 60) / 144)
  })
})

describe('nothing smears', () => {
  it.each<[string, (tick: number) => number]>([
    ['a ball is put back', (tick) => 10 * (tick % 30)],
    ['something slow wraps round', (tick) => (2 * tick) % 40],
    ['something fast wraps round', (tick) => (70 * tick) % 770],
    ['something at rest is moved', (tick) => 30 * Math.floor(tick / 8)],
    ['something flickers between two places', (tick) => 50 * (tick % 2)],
  ])('when %s', (_, xAt) => {
    const usualStep = xAt(3) - xAt(2) === xAt(4) - xAt(3) ? xAt(3) - xAt(2) : 0
    const frames = framesOf((tick) => translate(xAt(tick), 0, dot())).filter(({ world }) => world > 2)
    for (const frame of frames) {
      const isUsual = xAt(frame.world) - xAt(frame.world - 1) === usualStep
      expect(placeIn(frame).x).toBeCloseTo(xAt(frame.world) - (isUsual ? usualStep * frame.late : 0))
    }
  })

  it('when a sprite is mirrored or turned to a new heading', () => {
    const frames = framesOf((tick) =>
      translate(3 * tick, 0, scale(tick % 20 < 10 ? 1 : -1, 1, rotate(90 * (tick >> 3), dot()))),
    ).slice(3)
    for (const frame of frames) {
      const { x, stretch, degrees } = placeIn(frame)
      expect([Math.abs(stretch), degrees % 90]).toEqual([1, 0])
      expect(x).toBeCloseTo(3 * moment(frame))
    }
  })

  it('when the camera cuts, and the hero that it follows stays in the middle', () => {
    const heroAt = (tick: number): number => 6 * tick + 900 * Math.floor(tick / 40)
    const render = (tick: number) => translate(-heroAt(tick), 0, pictures([dot(1), translate(heroAt(tick), 0, dot(0))]))
    for (const frame of framesOf(render).slice(3)) {
      expect(placeIn(frame, 0).x).toBeCloseTo(0)
      expect(placeIn(frame, 1).x).toBeCloseTo(-heroAt(frame.world) + (frame.world % 40 ? 6 * frame.late : 0))
    }
  })

  it('when bricks go from the middle of a wall, and a new wall comes', () => {
    const render = (tick: number) => {
      const standing = range(40).filter((brick) => (brick * 7) % 40 >= tick % 30)
      return pictures(standing.map((brick) => translate(8 * brick, 50 * Math.floor(tick / 30), dot(brick))))
    }
    for (const { picture, world } of framesOf(render)) expect(picture).toEqual(render(world))
  })

  it('when cells of a board fill and empty, as in Life', () => {
    const render = (tick: number) => {
      const living = range(100).filter((cell) => cell === 55 || Math.sin(cell * cell * (tick + 1)) > 0.4)
      return pictures(living.map((cell) => translate(10 * (cell % 10), 10 * Math.floor(cell / 10), dot(cell))))
    }
    for (const { picture, world } of framesOf(render, 200)) expect(picture).toEqual(render(world))
  })

  it('in a game measured in cells', () => {
    const render = (tick: number) => translate(tick >> 3, 0, dot())
    const fittedGame = { ...film(render), display: S.fitted('Cells', [20, 20]) }
    for (const game of [fittedGame, film((tick) => scale(30, 30, render(tick)))]) {
      for (const { picture, world } of openDisplay(game).frames(200)) expect(picture).toEqual(game.render(world))
    }
  })

  it('when a snake turns, grows and wraps: each part is on a cell or between two that touch', () => {
    const path = range(200).map((at) => [((at >> 3) * 4 + Math.min(at % 8, 4)) % 12, (at >> 3) * 4 + Math.max(0, (at % 8) - 4)]) // prettier-ignore
    const cellsAt = (tick: number) => range(3 + (tick >> 2)).map((part) => path[20 + tick - part]!)
    const render = (tick: number) =>
      pictures(cellsAt(tick).map(([x, y], part) => translate(10 * x!, 10 * y!, dot(part))))
    for (const { picture, world } of framesOf(render, 900, 8)) {
      for (const [part, { x, y }] of dotsIn(picture)) {
        const [column, row] = cellsAt(world)[part]!
        expect(Math.abs(x - 10 * column!) + Math.abs(y - 10 * row!)).toBeLessThanOrEqual(10)
      }
    }
  })

  it('when a pattern that scrolls starts over', () => {
    const stripes = pictures(range(30).map((at) => translate(16 * at, 0, dot(at))))
    for (const frame of framesOf((tick) => translate(-((7 * tick) % 16), 0, stripes)).slice(3)) {
      const offset = (7 * frame.world) % 16
      expect(placeIn(frame).x).toBeCloseTo(-offset + (offset >= 7 ? 7 * frame.late : 0))
    }
  })
})

describe('parts of a list are followed', () => {
  it('as the tiles in view change, whether they or a camera move', () => {
    const tiles = (tick: number, shift: number) =>
      pictures(
        range(60).map((at) => {
          const [column, row] = [Math.floor((10 * tick) / 16) + (at % 20), Math.floor(at / 20)]
          return translate(16 * column + shift, 16 * row, dot(3 * column + row))
        }),
      )
    const renders = [
      (tick: number) => translate(-10 * tick, 0, tiles(tick, 0)),
      (tick: number) => tiles(tick, -10 * tick),
    ]
    for (const frame of renders.flatMap((render) => framesOf(render, 150).slice(10))) {
      const known = [...dotsIn(frame.picture)].filter(([name]) => name / 3 < (10 * frame.world) / 16 + 18)
      for (const [name, { x }] of known) expect(x).toBeCloseTo(16 * Math.floor(name / 3) - 10 * moment(frame))
    }
  })

  const speed = fc.integer({ min: -115, max: 115 }).map((tenths) => tenths / 10)
  const rock = fc.record({ dx: speed, dy: speed, from: fc.nat(30), life: fc.nat(40) })

  it('as rocks and bullets come, go and are sorted by height', () => {
    const property = fc.property(fc.array(rock, { minLength: 5, maxLength: 30 }), fc.boolean(), (rocks, isSorted) => {
      const at = (name: number, tick: number): S.Point => {
        const { dx, dy, from } = rocks[name]!
        return [900 * name + dx * (tick - from), 40 * ((name * 7) % 5) + dy * (tick - from)]
      }
      const render = (tick: number): Picture => {
        const alive = range(rocks.length).filter((name) => tick >= rocks[name]!.from && tick <= rocks[name]!.from + rocks[name]!.life) // prettier-ignore
        if (isSorted) alive.sort((a, b) => at(a, tick)[1] - at(b, tick)[1])
        return pictures(alive.map((name) => translate(...at(name, tick), dot(name))))
      }
      for (const frame of framesOf(render, 150)) {
        for (const [name, { x, y }] of dotsIn(frame.picture)) {
          const age = frame.world - rocks[name]!.from
          const isAt = (tick: number): boolean => S.magV(S.pointSub([x, y], at(name, tick))) < 1e-6
          expect(isAt(moment(frame)) || (age <= 1 && isAt(frame.world)), `rock ${name} at age ${age}`).toBe(true)
        }
      }
    })
    fc.assert(property, { seed: 14, numRuns: 40 })
  })
})

describe('the game', () => {
  const ball = film((tick) => translate(10 * tick, 0, dot()))

  it('is drawn as it is while paused, and after a jump in time or a restart', () => {
    const { live, frame, frames } = openDisplay(ball)
    const past = (frames(30), live.moment())
    for (const interrupt of [live.pause, () => live.jump(past), () => live.restart()]) {
      live.resume()
      const before = frames(11).at(-1)!
      expect(placeIn(before).x).toBeLessThan(10 * before.world)
      interrupt()
      const world = live.world()
      expect(placeIn(frame()).x).toBeGreaterThanOrEqual(10 * world)
    }
  })

  it('shows at once what an event has moved, and the rest glides on', () => {
    const falling = gameOf<S.Point>([0, 0], (at) => translate(...at, dot()), ([x, y]) => [x, y - 5]) // prettier-ignore
    const { live, frame, frames } = openDisplay<S.Point>({ ...falling, handle: (_event, [x, y]) => [x + 3, y] })
    frames(5)
    for (let count = 0; count < 40; count++) {
      live.send(S.message('nudge'))
      const shown = frame()
      expect(placeIn(shown).x).toBe(shown.world[0])
      expect(placeIn(shown).y).toBeCloseTo(shown.world[1] + 5 * shown.late)
    }
  })

  it('has `render` called once for each world, and for no other', () => {
    const rendered: number[] = []
    const last = framesOf((tick) => (rendered.push(tick), ball.render(tick))).at(-1)!
    expect(rendered).toEqual(range(last.world + 1))
  })

  it('gives the very same picture once it is idle', () => {
    const frames = openDisplay({ ...ball, update: (_seconds, tick) => Math.min(tick + 1, 9) }).frames(80)
    expect(new Set(frames.slice(30).map(({ picture }) => picture)).size).toBe(1)
  })

  it('keeps the identity of parts that do not move, and its own pictures are left alone', () => {
    const [level, ship] = [pictures(range(9).map(dot)), dot()]
    const render = (tick: number) => Object.freeze(pictures([level, Object.freeze(translate(tick, 0, ship))]))
    for (const { picture } of framesOf(render, 20)) {
      const [first, second] = (picture as Picture & { kind: 'pictures' }).pictures
      expect(first).toBe(level)
      expect((second as Picture & { kind: 'translate' }).picture).toBe(ship)
    }
  })

  it('may draw a picture of any depth, one that reuses its parts without end, or a wrong one', () => {
    const wrapped = (times: number, wrap: (inner: Picture) => Picture) => (tick: number) =>
      translate(tick, 0, range(times).reduce(wrap, translate(tick, 0, dot())))
    const deep = framesOf(wrapped(25_000, (inner) => rotate(0, inner)), 4).at(-1)! // prettier-ignore
    expect(placeIn(deep).x).toBeCloseTo(2 * moment(deep))
    const vast = framesOf(wrapped(60, (inner) => pictures([inner, inner])), 4).at(-1)! // prettier-ignore
    expect((vast.picture as Picture & { kind: 'translate' }).x).toBeCloseTo(moment(vast))
    const wrong = (tick: number) => pictures([translate(tick, NaN, blank), tick > 3 ? (null as never) : blank])
    for (const { picture, world } of framesOf(wrong, 20)) expect(picture).toEqual(wrong(world))
  })

  it('goes through the same worlds as without the option, as Breakout does', () => {
    const worldsOf = (smooth: boolean) => {
      const { live, frames } = openDisplay({ ...breakout(), smooth }, 75, 1)
      live.send({ kind: 'key', key: ' ', state: 'down', modifiers: S.noModifiers, at: [0, 0] })
      return frames(200)
    }
    const [smooth, plain] = [worldsOf(true), worldsOf(false)]
    expect(breakout().smooth).toBe(true)
    expect(smooth.map(({ world }) => world)).toEqual(plain.map(({ world }) => world))
    expect(smooth[30]!.picture).not.toEqual(plain[30]!.picture)
  })
})
