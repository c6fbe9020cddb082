import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import { expect, test } from 'vitest'
import * as S from 'sheen'
import { toPixels } from '../../src/node/images/png.js'
import { findFault } from '../../src/render/inspect/find-fault.js'
import { looksTheSame } from '../../src/render/inspect/looks-the-same.js'
import { placedShapes } from '../../src/render/inspect/placed.js'
import { shapeAt } from '../support/shape-at.js'
import { inkOf } from './outputs.js'

const square = S.rectangleSolid(20, 20)
const kindAt = (point: S.Point, picture: S.Picture) => O.toUndefined(shapeAt(point, picture))?.shape.kind

test('bounds follow transforms and clips', () => {
  expect(S.boundsOf(S.pictures([S.blank, S.line([]), S.circle(NaN)]))).toEqual(O.none)
  expect(S.boundsOf(S.translate(5, 1, S.scale(2, 1, square)))).toEqual(
    O.some({ left: -15, right: 25, bottom: -9, top: 11 }),
  )
  expect(S.boundsOf(S.clip(S.rectanglePath(4, 99), square))).toEqual(
    O.some({ left: -2, right: 2, bottom: -10, top: 10 }),
  )
})

test('bounds agree with the ink', () => {
  const shapes = [square, S.arcSolid(20, 200, 40), S.roundedRectangleSolid(60, 30, 9), S.lineWidth(8, S.circle(30))]
  const property = fc.property(fc.constantFrom(...shapes), fc.integer({ min: 0, max: 359 }), (shape, degrees) => {
    const picture = S.rotate(degrees, S.translate(20, 5, shape))
    const ink = inkOf(toPixels(picture, { size: [160, 160], background: S.white }))
    const bounds = O.toUndefined(S.boundsOf(picture))!
    return (['left', 'right', 'bottom', 'top'] as const).every((side) => Math.abs(ink[side] - bounds[side]) < 2)
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a placed shape knows its colour, fading and ancestors, at any depth', () => {
  const picture = S.opacity(0.5, S.pictures([S.blank, S.color(S.red, square)]))
  const [placed] = placedShapes(picture)
  expect(placed).toMatchObject({ shape: square, color: S.red, opacity: 0.5 })
  expect(placed!.ancestors().map(({ kind }) => kind)).toEqual(['opacity', 'pictures', 'color'])
  const deep = S.range(100_000).reduce((inner) => S.translate(1, 0, inner), square)
  expect(placedShapes(deep)[0]!.ancestors()).toHaveLength(100_000)
  expect(looksTheSame(deep, S.translate(100_000, 0, square))).toBe(true)
})

test('the topmost shape is hit, but not through a hole or outside a clip', () => {
  const picture = S.pictures([square, S.thickCircle(10, 6), S.clip(S.rectanglePath(200, 20), S.circle(50))])
  const points: S.Point[] = [[1, 1], [9, 1], [52, 0], [0, 50], [30, 0]] // prettier-ignore
  expect(points.map((point) => kindAt(point, picture))).toEqual([
    'rectangle',
    'thickCircle',
    'circle',
    undefined,
    undefined,
  ])
})

test('faults are found', () => {
  expect(findFault(square)).toEqual(O.none)
  expect(findFault(S.rotate(NaN, square))).toEqual(
    O.some(expect.stringContaining('rectangle is not drawn: its rotate')),
  )
  expect(findFault(S.scale(1e200, 1, S.scale(1e200, 1, square)))).toEqual(O.some(expect.stringContaining('its scale')))
  expect(findFault(S.pictures([[square] as never]))).toEqual(O.some(expect.stringContaining('found a list')))
})

test.each<[string, S.Picture, S.Picture, boolean]>([
  ['grouping', S.color(S.red, S.pictures([square, S.blank])), S.pictures([S.pictures([S.color(S.red, square)])]), true],
  ['a polygon for a rectangle', S.rotate(90, square), S.polygon(S.rectanglePath(20, 20)), true],
  ['a turned and scaled circle', S.rotate(7, S.scale(2, 2, S.circle(5))), S.circle(10), true],
  ['scaled text', S.scale(0.2, 0.2, S.text('Hi')), S.text('Hi', { size: 20 }), true],
  ['an invisible extra', S.pictures([S.circleSolid(0), square]), square, true],
  ['colour', S.color(S.red, square), square, false],
  ['place', S.translate(0.1, 0, square), square, false],
  ['outline or solid', S.circle(9), S.circleSolid(9), false],
  ['ring or disc', S.thickCircle(8, 4), S.circleSolid(10), false],
  ['words', S.text('12'), S.text('21'), false],
  ['order', S.pictures([square, S.color(S.red, square)]), S.pictures([S.color(S.red, square), square]), false],
  ['a clip', S.clip(S.rectanglePath(5, 5), square), square, false],
])('looksTheSame: %s', (_, a, b, expected) => {
  expect([looksTheSame(a, b), looksTheSame(b, a)]).toEqual([expected, expected])
})
