import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import * as sheen from 'sheen'
import { expect, it } from 'vitest'

const fill = (extent, coords) =>
  coords.reduce((tree, coord) => O.toNullable(sheen.insertByCoord(extent, coord, coord.join(), tree)), sheen.emptyTree)

it('holds each coordinate once, also in extents with odd sides', () => {
  const extent = sheen.makeExtent(4, -3, 9, -2)
  const coord = fc.tuple(fc.integer({ min: -2, max: 8 }), fc.integer({ min: -3, max: 3 }))
  fc.assert(
    fc.property(fc.uniqueArray(coord, { selector: String }), coord, (coords, probe) => {
      const tree = fill(extent, coords)
      expect(
        sheen
          .flattenQuadTree(extent, tree)
          .map(([at, value]) => `${at}=${value}`)
          .sort(),
      ).toEqual(coords.map((at) => `${at}=${at}`).sort())
      expect(O.isSome(sheen.lookupByCoord(extent, probe, tree))).toBe(coords.some((at) => sheen.sameCell(at, probe)))
    }),
    { seed: 1 },
  )
})

it('casts a ray to the nearest cell, and traces all in order', () => {
  const extent = sheen.squareExtent(8)
  const tree = fill(extent, [
    [6, 2],
    [3, 2],
    [4, 5],
  ])
  expect(sheen.castSegIntoCellularQuadTree([7.5, 2.5], [0, 2.5], extent, tree)).toEqual(
    O.some([[7, 2.5], sheen.makeExtent(3, 2, 7, 6), '6,2']),
  )
  expect(sheen.traceSegIntoCellularQuadTree([-5, 2.5], [20, 2.5], extent, tree).map(([point]) => point)).toEqual([
    [3, 2.5],
    [6, 2.5],
  ])
  expect(sheen.castSegIntoCellularQuadTree([0, 0], [8, 1], extent, tree)).toEqual(O.none)
})
