import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import * as S from 'sheen'
import { above, aligned, beside, boundsOf, padded, wrapText, type Bounds, type Picture } from 'sheen'
import { describe, expect, it } from 'vitest'
import { toPixels } from '../../src/node/images/png.js'
import { looksTheSame } from '../../src/render/inspect/looks-the-same.js'
import { placedShapes } from '../../src/render/inspect/placed.js'
import { inkOf } from './outputs.js'

const sides = ['left', 'right', 'bottom', 'top'] as const
const boxOf = (picture: Picture): Bounds => O.toUndefined(boundsOf(picture))!
const edges = (picture: Picture) => sides.map((side) => boxOf(picture)[side])
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 9))
const partsOf = (picture: Picture) => (picture as { pictures: Picture[] }).pictures
const ink = (picture: Picture) => inkOf(toPixels(picture, { size: [240, 240], background: S.white }))
const square = S.rectangleSolid(20, 20)
const tall = S.translate(99, -7, S.rectangleSolid(10, 40))

describe('boundsOf', () => {
  const slant = 10 * Math.SQRT1_2
  const bitmap = { width: 4, height: 2, rgba: new Uint8ClampedArray(32) }
  const notch: S.Path = [[-50, -50], [50, -50], [50, 50], [5, 50], [5, -5], [-50, -5]] // prettier-ignore

  it.each<[string, Picture, number[]]>([
    ['a turned circle', S.rotate(33, S.circleSolid(10)), [-10, 10, -10, 10]],
    ['a turned ellipse', S.rotate(45, S.scale(7, 1, S.circle(1))), [-5, 5, -5, 5]],
    ['an arc', S.arc(45, 135, 10), [-slant, slant, slant, 10]],
    ['a turned slice', S.rotate(45, S.arcSolid(45, 135, 10)), [0, 10, 0, 10]],
    ['a turn undone', S.rotate(-17, S.pictures([S.rotate(17, square)])), [-10, 10, -10, 10]],
    ['a stretched thick line', S.scale(3, -1, S.lineWidth(4, S.line([[0, 0], [10, 5]]))), [-6, 36, -7, 2]],
    ['an image', S.rotate(90, S.image('a.png', [8, 2], { section: { pos: [5, 5], size: [1, 1] } })), [-1, 1, -4, 4]],
    ['a bitmap', S.bitmap(bitmap), [-2, 2, -1, 1]],
    ['a shape that has faded out', S.opacity(0, square), [-10, 10, -10, 10]],
    ['one of two shapes in a clip', S.clip(S.rectanglePath(50, 50), S.pictures([square, tall])), [-10, 10, -10, 10]],
    ['a turned clip round a circle', S.rotate(9, S.clip(S.rectanglePath(50, 50), S.circle(10))), [-10, 10, -10, 10]],
    ['a concave clip', S.clip(notch, S.translate(-10, 0, square)), [-20, 0, -10, -5]],
    ['a clip in a clip', S.clip(S.rectanglePath(4, 99), S.clip(S.rectanglePath(99, 6), square)), [-2, 2, -3, 3]],
    ['a slanting line in a clip', S.clip(S.rectanglePath(4, 99), S.line([[-9, -18], [9, 18]])), [-2, 2, -4, 4]],
  ])('is tight round %s', (_, picture, expected) => expect(edges(picture)).toEqual(near(...expected))) // prettier-ignore

  it('is none for all that draws nothing', () => {
    const inHole = S.clip(S.rectanglePath(4, 4), S.thickCircle(20, 5))
    const nothing = [S.blank, S.text(''), S.arc(5, 5, 9), S.rotate(NaN, square), S.clip([], square), inHole, beside([])]
    expect(nothing.map(boundsOf)).toEqual(nothing.map(() => O.none))
  })

  it('measures a shared part under each line width', () => {
    const ring = S.circle(10)
    const both = S.pictures([S.lineWidth(2, ring), S.translate(50, 0, S.lineWidth(8, ring))])
    expect([edges(both), edges(ring)]).toEqual([[-11, 64, -14, 14], [-10, 10, -10, 10]]) // prettier-ignore
  })

  it('gives text the same height whatever its letters, with all their ink inside', () => {
    const heights = ['OK', 'jump', 'Žofie (gÅ)'].map((words) => {
      const [box, drawn] = [boxOf(S.label(30, words)), ink(S.label(30, words))]
      expect(
        Math.min(drawn.left - box.left, box.right - drawn.right, drawn.bottom - box.bottom, box.top - drawn.top),
      ).toBeGreaterThan(-2)
      expect(box.right - box.left).toBeCloseTo(S.textWidth(words, { size: 30 }))
      return [box.bottom, box.top]
    })
    expect(heights).toEqual(heights.map(() => near(-24, 24)))
  })

  it('agrees with the ink of random trees', () => {
    const whole = (min: number, max: number) => fc.noBias(fc.integer({ min, max }))
    const shapes = fc.constantFrom(
      S.rectangleSolid(30, 16),
      S.thickArc(20, 250, 14, 8),
      S.roundedRectangleSolid(36, 20, 9),
      S.lineWidth(7, S.arc(300, 80, 16)),
      S.lineWidth(6, S.line([[-15, 0], [0, 12], [14, -9]])), // prettier-ignore
    )
    const wrappers = fc.oneof(
      whole(-400, 400).map((degrees) => S.rotate(degrees)),
      fc.tuple(whole(-12, 12), whole(-12, 12)).map(([x, y]) => S.translate(x, y)),
      fc.constantFrom(S.scale(1.3, 0.9), S.scale(-1, 1)),
    )
    const wrapped = (inner: fc.Arbitrary<Picture>) =>
      fc
        .tuple(inner, fc.array(wrappers, { maxLength: 3 }))
        .map(([picture, all]) => all.reduce((sofar, wrap) => wrap(sofar), picture))
    const groups = fc.array(wrapped(shapes), { minLength: 1, maxLength: 4 }).map(S.pictures)
    const clipped = groups.map((group) => S.clip(S.rectanglePath(34, 70), S.pictures([group, S.circleSolid(4)])))
    const property = fc.property(wrapped(fc.oneof(groups, clipped)), (picture) => {
      const drawn = ink(picture)
      for (const side of sides) expect(Math.abs(drawn[side] - boxOf(picture)[side])).toBeLessThan(2)
    })
    fc.assert(property, { seed: 15, numRuns: 80 })
  })
})

describe('beside and above', () => {
  it('set pictures edge to edge by their bounds, centred on the origin', () => {
    expect(partsOf(beside([square, tall])).map(edges)).toEqual([[-15, 5, -10, 10], [5, 15, -20, 20]]) // prettier-ignore
    expect(partsOf(above([square, tall], { gap: 4 })).map(edges)).toEqual([[-10, 10, 12, 32], [-5, 5, -32, 8]]) // prettier-ignore
  })

  it('line them up by a side, or text by its baseline', () => {
    const sideOfEach = (side: keyof Bounds, picture: Picture) => partsOf(picture).map((part) => boxOf(part)[side])
    expect(sideOfEach('top', beside([square, tall], { align: 'top' }))).toEqual([20, 20])
    expect(sideOfEach('bottom', beside([square, tall], { align: 'bottom' }))).toEqual([-20, -20])
    expect(sideOfEach('left', above([square, tall], { align: 'left' }))).toEqual([-10, -10])
    expect(sideOfEach('right', above([square, tall], { align: 'right' }))).toEqual([10, 10])
    const [big, small] = placedShapes(
      beside([S.text('7', { size: 40 }), S.text('kg', { size: 9 })], { align: 'baseline' }),
    )
    expect(big.matrix.f).toBe(small.matrix.f)
  })

  it('give a blank no room and no gap, and stay centred when pictures overlap', () => {
    expect(edges(beside([S.blank, square, S.blank, square], { gap: 6 }))).toEqual([-23, 23, -10, 10])
    expect(edges(beside([square, tall], { gap: -15 }))).toEqual([-10, 10, -20, 20])
  })

  it('explain the usual slips', () => {
    expect(() => beside(square as never, square as never)).toThrow('one list')
    expect(() => above([square], { align: 'top' as never })).toThrow('left, center or right')
    expect(() => beside([[square] as never])).toThrow('found a list')
  })

  it('make a Sierpinski triangle in three lines, measuring each shared part once', () => {
    const triangle = S.polygon([[-4, 0], [4, 0], [0, 7]]) // prettier-ignore
    const stack = (part: Picture) => above([part, beside([part, part])])
    const sierpinski = (depth: number): Picture => (depth === 0 ? triangle : stack(sierpinski(depth - 1)))
    expect(placedShapes(sierpinski(4))).toHaveLength(81)
    expect(edges(sierpinski(40))).toEqual([-4, 4, -3.5, 3.5].map((edge) => edge * 2 ** 40))
  })

  it('make a menu in three lines, evenly spaced', () => {
    const item = (name: string, index: number) => S.color(index === 1 ? S.orange : S.black, S.label(20, name))
    const items = above(['Play', 'OK', 'Quit'].map(item), { gap: 8 })
    const menu = above([padded(16, S.label(40, 'Comet')), items])
    expect(placedShapes(menu).map(({ matrix }) => matrix.f)).toEqual(near(56, -8, -48, -88))
  })

  it.each<[string, S.Transform, number]>([
    ['as it is', (row) => row, 10_000],
    ['mirrored and thickened', (row) => S.lineWidth(1, S.scale(-1, 1, row)), 2000],
    ['turned', S.rotate(37), 500],
    ['in a clip that cuts nothing', S.clip(S.rectanglePath(1e6, 1e6)), 2000],
    ['clipped', S.clip(S.rectanglePath(90, 90)), 200],
  ])('read each part of a fold only a few times, with the row so far %s', (_, change, count) => {
    let reads = 0
    const dot = (): Picture => ({ kind: 'circle', get radius() { return reads++, 3 } }) // prettier-ignore
    const row = S.range(count).reduce((sofar) => beside([change(sofar), dot()]), S.blank)
    expect(boxOf(row).right).toBeGreaterThan(40)
    expect(reads / count).toBeLessThan(10)
  })

  it('measure a picture that is nested deeper than calls can go', () => {
    const deep = S.range(50_000).reduce((inner) => S.translate(1, 0, inner), square)
    expect(edges(S.rotate(-30, S.rotate(30, deep))).map(Math.round)).toEqual([49_990, 50_010, -10, 10])
  })
})

it('pads with room that is not drawn, and aligns a corner with the origin', () => {
  expect([edges(padded(5, tall)), edges(S.pipe(S.blank, padded([5, 0])))]).toEqual([[89, 109, -32, 18], [-5, 5, 0, 0]]) // prettier-ignore
  expect([looksTheSame(padded(5, square), square), ink(padded(5, square))]).toEqual([true, ink(square)])
  expect(edges(S.pipe(tall, padded(1), aligned('left', 'top')))).toEqual([0, 12, -42, 0])
  expect(() => padded(-1, square)).toThrow('negative')
})

describe('wrapText', () => {
  const style = { size: 7, font: 'monospace' }
  const wrap = (columns: number, content: string) => wrapText(6 * columns, content, style).split('\n')

  it('fills each line, and keeps newlines, indents and unbreakable spaces', () => {
    expect(wrap(7, 'one two three  four ')).toEqual(['one two', 'three', 'four '])
    expect(wrap(7, '  a b\r\n\r\nabc 10\u00a0kg')).toEqual(['  a b', '', 'abc', '10\u00a0kg'])
  })

  it('breaks after hyphens, between Chinese characters and inside a long word, but not inside a character', () => {
    expect(wrap(7, 'a well-known -5')).toEqual(['a well-', 'known', '-5'])
    expect(wrap(3, 'a 你好世界。好')).toEqual(['a 你', '好世', '界。好'])
    expect(wrap(3, 'a bcdefgh')).toEqual(['a', 'bcd', 'efg', 'h'])
    expect(wrap(0, 'e\u0301🇨🇿👩🏽‍🚀')).toEqual(['e\u0301', '🇨🇿', '👩🏽‍🚀'])
  })

  it('loses no letter, and gives no line that is too wide', () => {
    const property = fc.property(fc.lorem({ maxCount: 40 }), fc.integer({ min: 20, max: 300 }), (words, width) => {
      const wrapped = wrapText(width, words, { size: 12, bold: true })
      expect(S.textWidth(wrapped, { size: 12, bold: true })).toBeLessThanOrEqual(width + 1e-9)
      expect(wrapped.replace(/\s/g, '')).toBe(words.replace(/\s/g, ''))
      expect(wrapText(S.textWidth(words), words)).toBe(words)
    })
    fc.assert(property, { seed: 15 })
  })
})
