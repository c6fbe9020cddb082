// The plain walk makes a pen for every node. This one reuses a pen for each depth, and lets its visitor skip parts.

import type { Picture, Shape } from '../../core/picture/picture.js'
import { faultIn, isSound } from '../faults.js'
import { applyNode, rootPen, type Pen } from '../pen.js'
import { walk } from '../walk.js'

export type List = Extract<Picture, { kind: 'pictures' }>

export type Visitor = {
  /** The pen is only lent: copy it to keep it. */
  shape(shape: Shape, pen: Pen): void
  /** Chooses which parts of a long list to visit, and passes them to `quickWalk` with this pen and depth. */
  longList(list: List, pen: Pen, depth: number): void
  fault(sentence: string): void
}

/** Shorter lists cost less to visit than to keep notes on. */
export const longListLength = 12

/** Lists nested deeper than this are left to the plain walk, which does not recurse. */
export const maxDepth = 200

const pens: Pen[] = []

export function copyPen(from: Pen, to: Pen): Pen {
  to.a = from.a
  to.b = from.b
  to.c = from.c
  to.d = from.d
  to.e = from.e
  to.f = from.f
  to.color = from.color
  to.gradient = from.gradient
  to.lineWidth = from.lineWidth
  to.opacity = from.opacity
  to.group = from.group
  return to
}

/** Visits a picture's shapes in painting order. `depth` counts the lists round it. */
export function quickWalk(picture: Picture, outer: Pen, depth: number, visitor: Visitor): void {
  if (depth >= maxDepth) return walk(picture, outer, visitor.shape, visitor.fault)
  const pen = copyPen(outer, (pens[depth] ??= rootPen(1, 1, 0, 0)))
  for (let next = picture; ;) {
    const node = next
    const kind = node?.kind
    // Most nodes are sound translations, so those take a short cut.
    if (kind === 'translate' && Number.isFinite(node.x) && Number.isFinite(node.y)) {
      pen.e += pen.a * node.x + pen.c * node.y
      pen.f += pen.b * node.x + pen.d * node.y
      next = node.picture
      continue
    }
    if (!isSound(node)) return visitor.fault(faultIn(node))
    switch (kind) {
      case 'color':
        pen.color = node.color
        pen.gradient = undefined
        next = node.picture
        continue
      case 'gradient':
      case 'translate':
      case 'scale':
      case 'rotate':
      case 'lineWidth':
      case 'opacity':
      case 'clip':
        applyNode(node, pen)
        next = node.picture
        continue
      case 'pictures':
        if (pen.opacity < 1) applyNode(node, pen)
        if (node.pictures.length >= longListLength) return visitor.longList(node, pen, depth + 1)
        return walkParts(node, 0, node.pictures.length, pen, depth + 1, visitor)
      case 'blank':
        return
      default:
        if (!Number.isFinite(pen.a + pen.b + pen.c + pen.d + pen.e + pen.f)) visitor.fault(faultIn(node, 'scale'))
        else if (pen.opacity > 0) visitor.shape(node, pen)
        return
    }
  }
}

/** Visits a stretch of a list. */
export function walkParts(
  { pictures }: List,
  from: number,
  to: number,
  pen: Pen,
  depth: number,
  visitor: Visitor,
): void {
  for (let index = from; index < to; index++) quickWalk(pictures[index]!, pen, depth, visitor)
}

const stop = new Error('The walk was stopped.')

/** Ends the walk that `untilStopped` is running. */
export function stopWalk(): never {
  throw stop
}

/** Runs a walk, and says whether it got to the end without `stopWalk`. */
export function untilStopped(run: () => void): boolean {
  try {
    run()
    return true
  } catch (error) {
    if (error === stop) return false
    throw error
  }
}
