import * as O from 'fp-ts/lib/Option.js'
import { pointSub, type Point } from '../point.js'
import { magV } from '../vector.js'
import { intersectSegExtent, touchesSegExtent, type Extent } from './extent.js'
import { leavesWhere, type QuadTree } from './quadtree.js'

/** Where a segment meets the edge of a cell, the cell, and what it holds. */
export type RayHit<A> = readonly [point: Point, cell: Extent, value: A]

/** Every filled cell whose edge the segment from `p1` to `p2` meets, the nearest to `p1` first. */
export function traceSegIntoCellularQuadTree<A>(
  p1: Point,
  p2: Point,
  extent: Extent,
  tree: QuadTree<A>,
): readonly RayHit<A>[] {
  const distance = ([point]: RayHit<A>): number => magV(pointSub(point, p1))
  return leavesWhere((part) => touchesSegExtent(p1, p2, part), extent, tree)
    .flatMap(([cell, value]): RayHit<A>[] => {
      const point = intersectSegExtent(p1, p2, cell)
      return O.isSome(point) ? [[point.value, cell, value]] : []
    })
    .toSorted((a, b) => distance(a) - distance(b))
}

/** The first filled cell that the segment from `p1` to `p2` meets. */
export const castSegIntoCellularQuadTree = <A>(
  p1: Point,
  p2: Point,
  extent: Extent,
  tree: QuadTree<A>,
): O.Option<RayHit<A>> => O.fromNullable(traceSegIntoCellularQuadTree(p1, p2, extent, tree)[0])
