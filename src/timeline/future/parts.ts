// A picture taken apart, one level at a time, so that two can be compared without looking inside what they share.

import * as O from 'fp-ts/lib/Option.js'
import type { Point } from '../../core/geometry/point.js'
import type { Picture } from '../../core/picture/picture.js'
import { boxOf, emptyBox, transformBox, type Box } from '../../render/fast/box.js'
import { roughExtents } from '../../render/fast/extent.js'
import { isSound } from '../../render/faults.js'
import { boundsOf } from '../../render/inspect/bounds.js'
import { compose, unchanged } from '../../render/matrix.js'
import { applyNode, rootPen, type Matrix, type Pen } from '../../render/pen.js'

/**
 * A list that is as large as the view and is moved as one, such as a level under a camera or a parallax backdrop.
 * `matrix` takes it to the screen. What keeps its place within its layer is standing still.
 */
export type Layer = { readonly matrix: Matrix }

export const screenLayer: Layer = { matrix: unchanged }

/** A shape or a list. Its `pen` and `box` are within its layer. */
export type Part = {
  readonly node: Picture
  readonly layer: Layer
  readonly pen: Pen
  readonly box: Box
  /** Where it comes in painting order, from 0 to 1, and how much of that range is its own. */
  readonly order: number
  readonly share: number
}

export const widthOf = ({ minX, maxX }: Box): number => maxX - minX
export const heightOf = ({ minY, maxY }: Box): number => maxY - minY
export const centreOf = ({ minX, minY, maxX, maxY }: Box): Point => [(minX + maxX) / 2, (minY + maxY) / 2]

export const boxOnScreen = ({ box, layer }: Pick<Part, 'box' | 'layer'>): Box => transformBox({ ...box }, layer.matrix)

/** Whether a box takes at least some share of a view's width or of its height. */
export const spans = (share: number, view: Point, box: Box): boolean =>
  widthOf(box) >= share * view[0] || heightOf(box) >= share * view[1]

function boxWithin(node: Picture, pen: Pen): Box {
  if (!('picture' in node) && node.kind !== 'pictures' && node.kind !== 'text')
    return roughExtents.measure(node, pen, emptyBox())
  const bounds = O.toUndefined(boundsOf(node))
  return bounds ? transformBox(boxOf(bounds.left, bounds.bottom, bounds.right, bounds.top), pen) : emptyBox()
}

/** The shape or list under a picture's wrappers, unless it draws nothing. */
function partOf(picture: Picture, outer: Omit<Part, 'node' | 'box'>, view: Point): Part | undefined {
  const pen = { ...outer.pen }
  let node = picture
  let isMoved = false
  for (; isSound(node) && 'picture' in node; node = node.picture) {
    if (node.kind !== 'clip') applyNode(node, pen)
    isMoved ||= node.kind === 'translate' || node.kind === 'scale' || node.kind === 'rotate'
  }
  if (!isSound(node) || node.kind === 'blank' || pen.opacity === 0) return undefined
  const { layer, order, share } = outer
  const box = boxWithin(node, pen)
  if (!Number.isFinite(widthOf(box))) return undefined
  if (node.kind !== 'pictures' || !isMoved || !spans(0.9, view, boxOnScreen({ box, layer })))
    return { node, layer, pen, box, order, share }
  const inside = { ...pen, ...unchanged }
  return {
    node,
    layer: { matrix: compose(layer.matrix, pen) },
    pen: inside,
    box: boxWithin(node, inside),
    order,
    share,
  }
}

/** A whole picture, as its one part or as none. */
export function topOf(picture: Picture, view: Point): readonly Part[] {
  const top = partOf(picture, { layer: screenLayer, pen: rootPen(1, 1, 0, 0), order: 0, share: 1 }, view)
  return top ? [top] : []
}

/** The parts that a list holds. */
export function partsIn({ node, layer, pen, order, share: whole }: Part, view: Point): readonly Part[] {
  if (node.kind !== 'pictures') return []
  const share = whole / node.pictures.length
  return node.pictures.flatMap(
    (picture, index) => partOf(picture, { layer, pen, order: order + index * share, share }, view) ?? [],
  )
}
