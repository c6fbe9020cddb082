// Finds the parts of the canvas that differ between two pictures. What they share by identity is never looked at.

import type { Picture, Shape } from '../../core/picture/picture.js'
import { isSound } from '../faults.js'
import { applyNode, type Pen } from '../pen.js'
import { areaOf, emptyBox, hasArea, include, overlap, widened, type Box } from './box.js'
import type { View } from './culling.js'
import type { Setting } from './frame.js'
import { longListLength, maxDepth, stopWalk, untilStopped, type List } from './quick-walk.js'
import { sameColor, sameNode, sameStyle } from './same-node.js'

/** Past any of these, it is quicker to draw the whole frame. */
const maxChangedShapes = 400
const maxShareOfCanvas = 0.5

/** Each box costs a walk, so near ones are merged. */
const maxBoxes = 8
const slackArea = 1000

/** Adds a box to a short list, merging it with the one that wastes the least area if that is little or must be. */
function addBox(boxes: Box[], box: Box): void {
  let best = box
  let leastWaste = Infinity
  for (const other of boxes) {
    const waste = areaOf(include({ ...other }, box)) - areaOf(other) - areaOf(box)
    if (waste < leastWaste) {
      best = other
      leastWaste = waste
    }
  }
  if (leastWaste < slackArea || boxes.length === maxBoxes) include(best, box)
  else boxes.push(box)
}

const insideOf = (node: Picture): Picture | undefined => (node as { picture?: Picture }).picture

/** Whether two pictures are alike all the way down. It may say no for very deep ones. */
function alike(before: Picture, after: Picture, depth: number): boolean {
  let a: Picture | undefined = before
  let b = after
  while (a && a !== b) {
    if (!sameNode(a, b)) return false
    if (a.kind === 'pictures') {
      const parts = (b as List).pictures
      const isComparable = depth < maxDepth && a.pictures !== parts && a.pictures.length === parts.length
      return isComparable && a.pictures.every((part, index) => alike(part, parts[index]!, depth + 1))
    }
    a = insideOf(a)
    b = insideOf(b)!
  }
  return true
}

/** The boxes to repaint so that `before` becomes `after`, or undefined if the whole canvas should be. */
export function findDamage(before: Picture, after: Picture, setting: Setting, reach = 0): readonly Box[] | undefined {
  const { root, culler, extents } = setting
  const view: View = { box: setting.box, margin: setting.margin + reach, isWholeCanvas: true }
  const boxes: Box[] = []
  const shapeBox = emptyBox()
  let changedShapes = 0
  // Pens are needed only where something differs, so the way down is noted and they are worked out from it.
  const trail: Picture[] = []

  function penAt(depth: number): Pen | undefined {
    const pen = { ...root }
    for (let level = 0; level < depth; level++) {
      for (let node: Picture | undefined = trail[level]; node; node = insideOf(node)) {
        if (!isSound(node)) return undefined
        applyNode(node, pen)
      }
    }
    return pen
  }

  function markBox(extent: Box): void {
    if (++changedShapes > maxChangedShapes) stopWalk()
    const box = overlap(widened(extent, view.margin), view.box)
    if (!hasArea(box)) return
    addBox(boxes, box)
    if (boxes.reduce((sum, each) => sum + areaOf(each), 0) > maxShareOfCanvas * areaOf(view.box)) stopWalk()
  }

  const markShape = (shape: Shape, pen: Pen): void => markBox(extents.measure(shape, pen, shapeBox))

  function mark(changed: readonly Picture[], depth: number): true {
    const pen = penAt(depth)
    if (pen) for (const picture of changed) culler.visit(picture, pen, view, markShape, markBox)
    return true
  }

  /** Marks what differs, and says whether anything did. */
  function compare(first: Picture, second: Picture, depth: number): boolean {
    // This runs for every node of a picture that was built anew, so the commonest kinds are dealt with in place:
    // an engine reads a field fastest where it always meets the same kind of node.
    for (let a = first, b = second; a !== b;) {
      const { kind } = a
      if (kind === 'translate') {
        if (b?.kind !== 'translate' || a.x !== b.x || a.y !== b.y) return mark([first, second], depth)
        a = a.picture
        b = b.picture
      } else if (kind === 'color') {
        if (b?.kind !== 'color' || !sameColor(a.color, b.color)) return mark([first, second], depth)
        a = a.picture
        b = b.picture
      } else if (kind === 'pictures') {
        trail[depth] = second
        return (b?.kind === 'pictures' ? compareLists(a, b, depth + 1) : undefined) ?? mark([first, second], depth)
      } else if (kind === 'rectangle') {
        return (b?.kind !== 'rectangle' || a.width !== b.width || a.height !== b.height) && mark([first, second], depth)
      } else if (kind === 'text') {
        return (b?.kind !== 'text' || a.text !== b.text || !sameStyle(a.style, b.style)) && mark([first, second], depth)
      } else {
        if (!sameNode(a, b)) return mark([first, second], depth)
        if (!('picture' in a)) return false
        a = a.picture
        b = insideOf(b)!
      }
    }
    return false
  }

  /** Undefined means that the lists cannot be compared part by part. */
  function compareLists(a: List, b: List, depth: number): boolean | undefined {
    const before = a.pictures
    const after = b.pictures
    if (depth > maxDepth || !Array.isArray(after)) return undefined
    // Two nodes with one array suggest that it is being changed in place, and then the old frame is unknown.
    if (before === after && after.length > 0) stopWalk()
    if (before.length === after.length) return comparePairs(a, b, depth)
    // A faded list of one part is painted in another way than a longer one.
    return before.length > 1 === after.length > 1 ? compareEnds(before, after, depth) : undefined
  }

  function comparePairs(a: List, b: List, depth: number): boolean {
    const before = a.pictures
    const after = b.pictures
    let changed: number[] | undefined
    for (let index = 0; index < after.length; index++) {
      if (before[index] !== after[index] && compare(before[index]!, after[index]!, depth)) (changed ??= []).push(index)
    }
    if (after.length >= longListLength) culler.inherit(a, b, changed ?? [])
    return changed !== undefined
  }

  /** When parts have come or gone, all between the lists' common start and common end is damaged. */
  function compareEnds(a: readonly Picture[], b: readonly Picture[], depth: number): boolean {
    const shorter = Math.min(a.length, b.length)
    let start = 0
    let end = 0
    while (start < shorter && alike(a[start]!, b[start]!, depth)) start++
    while (start + end < shorter && alike(a.at(-1 - end)!, b.at(-1 - end)!, depth)) end++
    return mark([...a.slice(start, a.length - end), ...b.slice(start, b.length - end)], depth)
  }

  return untilStopped(() => compare(before, after, 0)) ? boxes : undefined
}
