// Boxes sorted into a tree of boxes, by splitting them in two again and again. Unlike one grid of cells, it needs no guess
// at their size and does not mind how they are spread. It is all typed arrays, as a game builds one in every frame.

import { areaOf, slack, type Body } from './body.js'
import { sortByPlace, type Placed } from './sort-by-place.js'

/** Boxes take four numbers each: left, bottom, right and top. */
type BoxTree = {
  /** The bodies' boxes, in the order of `indices`. */
  readonly boxes: Float64Array
  readonly indices: Int32Array
  /** The box round each node. The root is node 0. */
  readonly nodeBoxes: Float64Array
  /** Node n holds the boxes from `starts[n]` up to `ends[n]`. */
  readonly starts: Int32Array
  readonly ends: Int32Array
  /** A node's first child, which its second follows, or 0 for a leaf. */
  readonly children: Int32Array
}

const leafSize = 8

export function boxTreeOf(bodies: readonly Body[]): BoxTree {
  const boxes = new Float64Array(4 * bodies.length)
  const indices = new Int32Array(bodies.length)
  let count = 0
  for (let index = 0; index < bodies.length; index++) {
    const { left, bottom, right, top } = areaOf(bodies[index]!)
    if (!(left <= right && bottom <= top)) continue
    boxes[4 * count] = left
    boxes[4 * count + 1] = bottom
    boxes[4 * count + 2] = right
    boxes[4 * count + 3] = top
    indices[count++] = index
  }
  const most = 2 * count + 1
  const [starts, ends, children] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)]
  const tree = { boxes, indices, nodeBoxes: new Float64Array(4 * most), starts, ends, children }
  const placed = { boxes, indices, cells: new Int32Array(count) }
  ends[0] = count
  let nodes = 1
  for (let node = 0; node < nodes; node++) {
    const start = starts[node]!
    const end = ends[node]!
    if (end - start <= leafSize) continue
    children[node] = nodes
    starts[nodes] = start
    ends[nodes] = starts[nodes + 1] = split(placed, start, end)
    ends[nodes + 1] = end
    nodes += 2
  }
  for (let node = nodes - 1; node >= 0; node--) {
    const child = children[node]!
    if (child === 0) enclose(tree.nodeBoxes, node, boxes, starts[node]!, ends[node]!)
    else enclose(tree.nodeBoxes, node, tree.nodeBoxes, child, child + 2)
  }
  return tree
}

function enclose(nodeBoxes: Float64Array, node: number, boxes: Float64Array, start: number, end: number): void {
  for (let axis = 0; axis < 2; axis++) {
    let low = Infinity
    let high = -Infinity
    for (let at = 4 * start + axis; at < 4 * end; at += 4) {
      if (boxes[at]! < low) low = boxes[at]!
      if (boxes[at + 2]! > high) high = boxes[at + 2]!
    }
    nodeBoxes[4 * node + axis] = low
    nodeBoxes[4 * node + axis + 2] = high
  }
}

/** Where to cut a run of boxes in two: at the widest border between their cells. */
function split(placed: Placed, start: number, end: number): number {
  const { cells } = placed
  if (cells[start] === cells[end - 1]) sortByPlace(placed, start, end)
  if (cells[start] === cells[end - 1]) return (start + end) >> 1
  const bit = 31 - Math.clz32(cells[start]! ^ cells[end - 1]!)
  let before = start
  let after = end - 1
  while (after - before > 1) {
    const middle = (before + after) >> 1
    if ((cells[middle]! >> bit) & 1) after = middle
    else before = middle
  }
  return after
}

const meet = (a: Float64Array, i: number, b: Float64Array, j: number): boolean =>
  a[4 * i]! - b[4 * j + 2]! <= slack &&
  b[4 * j]! - a[4 * i + 2]! <= slack &&
  a[4 * i + 1]! - b[4 * j + 3]! <= slack &&
  b[4 * j + 1]! - a[4 * i + 3]! <= slack

const girth = (boxes: Float64Array, at: number): number =>
  boxes[4 * at + 2]! - boxes[4 * at]! + boxes[4 * at + 3]! - boxes[4 * at + 1]!

/** Visits the indices of every two bodies whose boxes meet, one from each tree. A tree with itself gives each pair once. */
export function forEachMeeting(a: BoxTree, b: BoxTree, visit: (first: number, second: number) => void): void {
  const pending = [0, 0]
  const consider = (i: number, j: number): void => {
    if (meet(a.nodeBoxes, i, b.nodeBoxes, j)) pending.push(i, j)
  }
  while (pending.length > 0) {
    const j = pending.pop()!
    const i = pending.pop()!
    const childA = a.children[i]!
    const childB = b.children[j]!
    const isSame = a === b && i === j
    if (childA === 0 && childB === 0) {
      for (let first = a.starts[i]!; first < a.ends[i]!; first++) {
        if (!meet(a.boxes, first, b.nodeBoxes, j)) continue
        for (let second = isSame ? first + 1 : b.starts[j]!; second < b.ends[j]!; second++)
          if (meet(a.boxes, first, b.boxes, second)) visit(a.indices[first]!, b.indices[second]!)
      }
    } else if (isSame) {
      pending.push(childA, childA, childA + 1, childA + 1)
      consider(childA, childA + 1)
    } else if (childB === 0 || (childA !== 0 && girth(a.nodeBoxes, i) > girth(b.nodeBoxes, j))) {
      consider(childA, j)
      consider(childA + 1, j)
    } else {
      consider(i, childB)
      consider(i, childB + 1)
    }
  }
}
