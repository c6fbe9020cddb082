import * as O from 'fp-ts/lib/Option.js'
import { intersectSegHorzSeg, intersectSegVertSeg } from '../line-geometry.js'
import { pointInBox, pointSub, type Point } from '../point.js'
import { magV } from '../vector.js'

/** A box with whole-number sides. It holds the unit squares from its south-west corner up to its north and east sides. */
export type Extent = { readonly north: number; readonly south: number; readonly east: number; readonly west: number }

/** A unit square, named by its south-west corner. */
export type Coord = Point

/** A quarter of an extent. */
export type Quad = 'NW' | 'NE' | 'SW' | 'SE'

/** The four quarters. */
export const allQuads: readonly Quad[] = ['NW', 'NE', 'SW', 'SE']

/**
 * An extent from its sides.
 * @example sizeOfExtent(makeExtent(4, 0, 8, 0)) // => [8, 4]
 */
export function makeExtent(north: number, south: number, east: number, west: number): Extent {
  if (![north, south, east, west].every(Number.isSafeInteger) || north < south || east < west) {
    throw new Error(
      `There is no extent ${north}, ${south}, ${east}, ${west}; give whole numbers: north, south, east, west.`,
    )
  }
  return { north, south, east, west }
}

/** A square extent with its south-west corner at the origin. */
export const squareExtent = (side: number): Extent => makeExtent(side, 0, side, 0)

/** An extent's sides as a list. */
export const takeExtent = ({
  north,
  south,
  east,
  west,
}: Extent): readonly [north: number, south: number, east: number, west: number] => [north, south, east, west]

/** An extent's width and height. */
export const sizeOfExtent = ({ north, south, east, west }: Extent): Point => [east - west, north - south]

/** Whether an extent is a single unit square. */
export const isUnitExtent = (extent: Extent): boolean => sizeOfExtent(extent).every((side) => side === 1)

/** Whether a unit square is inside an extent. */
export const coordInExtent = ({ north, south, east, west }: Extent, [x, y]: Coord): boolean =>
  x >= west && x < east && y >= south && y < north

/** Whether a point is inside an extent or on its edge. */
export const pointInExtent = ({ north, south, east, west }: Extent, point: Point): boolean =>
  pointInBox(point, [west, south], [east, north])

/** The coordinate at which an extent's quarters meet. */
export const centerCoordOfExtent = ({ north, south, east, west }: Extent): Coord => [
  Math.floor((west + east) / 2),
  Math.floor((south + north) / 2),
]

/**
 * One quarter of an extent. The quarters never overlap, so with an odd side they differ in size.
 * @example takeExtent(cutQuadOfExtent('NW', squareExtent(8))) // => [8, 4, 4, 0]
 */
export function cutQuadOfExtent(quad: Quad, extent: Extent): Extent {
  const [x, y] = centerCoordOfExtent(extent)
  return {
    ...extent,
    ...(quad.startsWith('N') ? { south: y } : { north: y }),
    ...(quad.endsWith('E') ? { west: x } : { east: x }),
  }
}

/** The quarter of an extent that holds a coordinate. */
export const quadOfCoord = (extent: Extent, coord: Coord): O.Option<Quad> =>
  O.fromNullable(allQuads.find((quad) => coordInExtent(cutQuadOfExtent(quad, extent), coord)))

/**
 * The quarters to take, one within another, to reach a coordinate.
 * @example pathToCoord(squareExtent(4), [0, 2]) // => { _tag: 'Some', value: ['NW', 'SW'] }
 */
export function pathToCoord(extent: Extent, coord: Coord): O.Option<readonly Quad[]> {
  const path: Quad[] = []
  for (let inner = extent; coordInExtent(inner, coord);) {
    const quad = quadOfCoord(inner, coord)
    if (isUnitExtent(inner) || O.isNone(quad)) return O.some(path)
    path.push(quad.value)
    inner = cutQuadOfExtent(quad.value, inner)
  }
  return O.none
}

/** Where a segment first meets an extent's edge, going from `p1`. */
export function intersectSegExtent(p1: Point, p2: Point, { north, south, east, west }: Extent): O.Option<Point> {
  const hits = [
    ...[north, south].map((y) => intersectSegHorzSeg(p1, p2, y, west, east)),
    ...[east, west].map((x) => intersectSegVertSeg(p1, p2, x, south, north)),
  ].filter(O.isSome)
  return hits.toSorted((a, b) => magV(pointSub(a.value, p1)) - magV(pointSub(b.value, p1)))[0] ?? O.none
}

/** Whether any part of a segment is in an extent. */
export const touchesSegExtent = (p1: Point, p2: Point, extent: Extent): boolean =>
  pointInExtent(extent, p1) || O.isSome(intersectSegExtent(p1, p2, extent))
