import * as O from 'fp-ts/lib/Option.js'
import { allQuads, cutQuadOfExtent, pathToCoord, type Coord, type Extent, type Quad } from './extent.js'

/** Values in a plane that is cut into quarters, and quarters of quarters, only where there is something to hold. */
export type QuadTree<A> = { readonly kind: 'nil' } | { readonly kind: 'leaf'; readonly value: A } | QuadNode<A>

type QuadNode<A> = { readonly kind: 'node' } & { readonly [Q in Quad]: QuadTree<A> }

/** The tree that holds nothing. */
export const emptyTree: QuadTree<never> = { kind: 'nil' }

/** A tree that is cut into four empty quarters. */
export const emptyNode: QuadNode<never> = { kind: 'node', NW: emptyTree, NE: emptyTree, SW: emptyTree, SE: emptyTree }

/** One quarter of a tree, if the tree is cut into quarters. */
export const takeQuadOfTree = <A>(quad: Quad, tree: QuadTree<A>): O.Option<QuadTree<A>> =>
  tree.kind === 'node' ? O.some(tree[quad]) : O.none

/** A tree with one quarter changed by a function. A tree that is not cut into quarters stays as it is. */
export const liftToQuad = <A>(
  quad: Quad,
  change: (part: QuadTree<A>) => QuadTree<A>,
  tree: QuadTree<A>,
): QuadTree<A> => (tree.kind === 'node' ? { ...tree, [quad]: change(tree[quad]) } : tree)

/** A tree with a value at the end of a path of quarters, in place of whatever was there or in the way. */
export function insertByPath<A>(path: readonly Quad[], value: A, tree: QuadTree<A>): QuadTree<A> {
  let part = tree
  const ancestors = path.map((quad) => {
    const node: QuadNode<A> = part.kind === 'node' ? part : emptyNode
    part = node[quad]
    return { node, quad }
  })
  return ancestors.reduceRight<QuadTree<A>>((child, { node, quad }) => ({ ...node, [quad]: child }), {
    kind: 'leaf',
    value,
  })
}

/**
 * A tree with a value at a coordinate, or `none` if the coordinate is outside the tree's extent.
 * @example insertByCoord(squareExtent(8), [9, 0], 'wall', emptyTree) // => { _tag: 'None' }
 */
export const insertByCoord = <A>(extent: Extent, coord: Coord, value: A, tree: QuadTree<A>): O.Option<QuadTree<A>> =>
  O.map((path: readonly Quad[]) => insertByPath(path, value, tree))(pathToCoord(extent, coord))

/** The part of a tree at the end of a path of quarters. */
export const lookupNodeByPath = <A>(path: readonly Quad[], tree: QuadTree<A>): O.Option<QuadTree<A>> =>
  path.reduce((part, quad) => O.flatMap(part, (node) => takeQuadOfTree(quad, node)), O.some(tree))

/** The value at the end of a path of quarters. */
export const lookupByPath = <A>(path: readonly Quad[], tree: QuadTree<A>): O.Option<A> =>
  O.flatMap(lookupNodeByPath(path, tree), (part) => (part.kind === 'leaf' ? O.some(part.value) : O.none))

/** The value at a coordinate. */
export const lookupByCoord = <A>(extent: Extent, coord: Coord, tree: QuadTree<A>): O.Option<A> =>
  O.flatMap(pathToCoord(extent, coord), (path) => lookupByPath(path, tree))

/** The values in those parts of a tree that are worth entering, each with the extent that it fills. */
export function leavesWhere<A>(
  isWorthEntering: (extent: Extent) => boolean,
  whole: Extent,
  tree: QuadTree<A>,
): readonly (readonly [Extent, A])[] {
  const leaves: [Extent, A][] = []
  const pending: [Extent, QuadTree<A>][] = [[whole, tree]]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [extent, part] = next
    if (part.kind === 'nil' || !isWorthEntering(extent)) continue
    if (part.kind === 'leaf') leaves.push([extent, part.value])
    else for (const quad of allQuads.toReversed()) pending.push([cutQuadOfExtent(quad, extent), part[quad]])
  }
  return leaves
}

/** Every value in a tree, with the extent that it fills. */
export const flattenQuadTreeWithExtents = <A>(extent: Extent, tree: QuadTree<A>): readonly (readonly [Extent, A])[] =>
  leavesWhere(() => true, extent, tree)

/** Every value in a tree, with its coordinate. */
export const flattenQuadTree = <A>(extent: Extent, tree: QuadTree<A>): readonly (readonly [Coord, A])[] =>
  flattenQuadTreeWithExtents(extent, tree).map(([{ west, south }, value]) => [[west, south], value])
