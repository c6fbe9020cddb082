// Finds the parts of the canvas that differ between two pictures. What they share by identity is never looked at.

import type { Picture, Shape } from '../../core/picture.js'
import { isSound } from '../faults.js'
import { applyNode, type Pen } from '../pen.js'
import { areaOf, emptyBox, hasArea, include, overlap, widened, type Box } from './box.js'
import type { Culler, View } from './culling.js'
import type { Extents } from './extent.js'
import { longListLength, maxDepth, stopWalk, untilStopped, type List } from './quick-walk.js'
import { sameNode } from './same-node.js'

/** Past any of these, it is quicker to draw the whole frame. */
const maxChangedShapes = 600
const maxShareOfCanvas = 0.5

/** Each box costs a walk, so near ones are merged. */
const maxBoxes = 8
const slackArea = 1000

/** Adds a box to a short list, merging it with the one that wastes the least area if that is little or must be. */
function addBox(boxes: Box[], box: Box): void {
  let [best, leastWaste] = [box, Infinity]
  for (const other of boxes) {
    const waste = areaOf(include({ ...other }, box)) - areaOf(other) - areaOf(box)
    if (waste < leastWaste) [best, leastWaste] = [other, waste]
  }
  if (leastWaste < slackArea || boxes.length === maxBoxes) include(best, box)
  else boxes.push(box)
}

const insideOf = (node: Picture): Picture | undefined => (node as { picture?: Picture }).picture

/** Whether two pictures are alike all the way down. It may say no for very deep ones. */
function alike(before: Picture, after: Picture, depth: number): boolean {
  for (let a: Picture | undefined = before, b = after; a && a !== b; a = insideOf(a), b = insideOf(b)!) {
    if (!sameNode(a, b)) return false
    if (a.kind !== 'pictures') continue
    const parts = (b as List).pictures
    const isComparable = depth < maxDepth && a.pictures !== parts && a.pictures.length === parts.length
    return isComparable && a.pictures.every((part, index) => alike(part, parts[index]!, depth + 1))
  }
  return true
}

/** The boxes to repaint so that `before` becomes `after`, or undefined if the whole canvas should be. */
export function findDamage(
  before: Picture,
  after: Picture,
  root: Pen,
  view: View,
  { culler, extents }: { culler: Culler; extents: Extents },
): readonly Box[] | undefined {
  const boxes: Box[] = []
  const shapeBox = emptyBox()
  let changedShapes = 0
  // Pens are needed only where something differs, so the way down is noted and they are worked out from it.
  const trail: Picture[] = []

  function penAt(depth: number): Pen | undefined {
    const pen = { ...root }
    for (let level = 0; level < depth; level++) {
      for (let node = trail[level]; node; node = insideOf(node)) {
        if (!isSound(node)) return undefined
        applyNode(node, pen)
      }
    }
    return pen
  }

  function markShape(shape: Shape, pen: Pen): void {
    if (++changedShapes > maxChangedShapes) stopWalk()
    const box = overlap(widened(extents.measure(shape, pen, shapeBox), view.margin), view.box)
    if (!hasArea(box)) return
    addBox(boxes, box)
    if (boxes.reduce((sum, each) => sum + areaOf(each), 0) > maxShareOfCanvas * areaOf(view.box)) stopWalk()
  }

  function mark(changed: readonly Picture[], depth: number): true {
    const pen = penAt(depth)
    if (pen) for (const picture of changed) culler.visit(picture, pen, view, markShape)
    return true
  }

  /** Marks what differs, and says whether anything did. */
  function compare(first: Picture, second: Picture, depth: number): boolean {
    for (let a: Picture | undefined = first, b = second; a && a !== b; a = insideOf(a), b = insideOf(b)!) {
      if (!sameNode(a, b)) return mark([first, second], depth)
      if (a.kind !== 'pictures') continue
      const list = b as List
      // Two nodes with one array suggest that it is being changed in place, and then the old frame is unknown.
      if (a.pictures === list.pictures && a.pictures.length > 0) stopWalk()
      // A faded list of one part is painted in another way than a longer one.
      if (depth >= maxDepth || a.pictures.length > 1 !== list.pictures.length > 1) return mark([first, second], depth)
      trail[depth] = second
      const isSameLength = a.pictures.length === list.pictures.length
      return isSameLength ? comparePairs(a, list, depth + 1) : compareEnds(a.pictures, list.pictures, depth + 1)
    }
    return false
  }

  function comparePairs(a: List, b: List, depth: number): boolean {
    let changed: number[] | undefined
    for (let index = 0; index < a.pictures.length; index++) {
      const part = b.pictures[index]!
      if (a.pictures[index] !== part && compare(a.pictures[index]!, part, depth)) (changed ??= []).push(index)
    }
    if (a.pictures.length >= longListLength) culler.inherit(a, b, changed ?? [])
    return changed !== undefined
  }

  /** When parts have come or gone, all between the lists' common start and common end is damaged. */
  function compareEnds(a: readonly Picture[], b: readonly Picture[], depth: number): boolean {
    const shorter = Math.min(a.length, b.length)
    let [start, end] = [0, 0]
    while (start < shorter && alike(a[start]!, b[start]!, depth)) start++
    while (start + end < shorter && alike(a.at(-1 - end)!, b.at(-1 - end)!, depth)) end++
    return mark([...a.slice(start, a.length - end), ...b.slice(start, b.length - end)], depth)
  }

  return untilStopped(() => compare(before, after, 0)) ? boxes : undefined
}
