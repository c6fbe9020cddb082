// Skips what is off screen. A long list is cut into chunks, and the box round each chunk is kept for as long as the
// list lives. Boxes are in the list's own coordinates, so they stay right however it is moved, turned or scaled.

import type { Picture, Shape } from '../../core/picture/picture.js'
import { inverseOf } from '../matrix.js'
import { rootPen, type Pen } from '../pen.js'
import { emptyBox, include, touches, transformBox, widened, type Box } from './box.js'
import type { Extents } from './extent.js'
import { quickWalk, walkParts, type List, type Visitor } from './quick-walk.js'

/** Boxes are measured when first needed. They depend on the line width that the list inherits. */
type Index = { readonly lineWidth: number | undefined; readonly chunks: (Box | undefined)[]; whole: Box | undefined }

/** A part of the canvas to look at. `margin` is how many pixels a shape's ink may stray outside its box. */
export type View = { readonly box: Box; readonly margin: number; readonly isWholeCanvas: boolean }

export type Culler = {
  /** Visits the shapes in view and some near it, in painting order. Given `onList`, a measured list is only a box. */
  visit(
    picture: Picture,
    pen: Pen,
    view: View,
    onShape: (shape: Shape, pen: Pen) => void,
    onList?: (box: Box) => void,
  ): void
  /** The box round a list. */
  extentOf(list: List, pen: Pen): Box
  /** Hands the boxes of a list to its successor of the same length, but for those of the parts that changed. */
  inherit(before: List, after: List, changed: readonly number[]): void
}

const chunkLengthOf = (list: List): number => Math.ceil(Math.cbrt(list.pictures.length))

export function createCuller(extents: Extents, fault: (sentence: string) => void): Culler {
  const indexes = new WeakMap<List, Index | 'seen once'>()
  const shapeBox = emptyBox()

  function indexOf(list: List, { lineWidth }: Pen): Index {
    const known = indexes.get(list)
    if (typeof known === 'object' && known.lineWidth === lineWidth) return known
    const index: Index = { lineWidth, chunks: [], whole: undefined }
    indexes.set(list, index)
    return index
  }

  function measure(list: List, index: Index, depth: number): Box {
    if (index.whole) return index.whole
    const whole = emptyBox()
    const length = chunkLengthOf(list)
    const root = { ...rootPen(1, 1, 0, 0), lineWidth: index.lineWidth }
    let box = whole
    const measurer: Visitor = {
      shape: (shape, pen) => void include(box, extents.measure(shape, pen, shapeBox)),
      longList: (inner, pen, below) =>
        void include(box, transformBox({ ...measure(inner, indexOf(inner, pen), below) }, pen)),
      fault,
    }
    for (let chunk = 0; chunk * length < list.pictures.length; chunk++) {
      if (!index.chunks[chunk]) {
        box = emptyBox()
        walkParts(list, chunk * length, Math.min(list.pictures.length, (chunk + 1) * length), root, depth, measurer)
        index.chunks[chunk] = box
      }
      include(whole, index.chunks[chunk]!)
    }
    return (index.whole = whole)
  }

  return {
    visit(picture, root, view, shape, onList) {
      const reach = widened(view.box, view.margin)
      const visitor: Visitor = { shape, longList, fault }
      function longList(list: List, pen: Pen, depth: number): void {
        const count = list.pictures.length
        // Most lists last one frame, and measuring one costs as much as visiting it.
        if (onList ? typeof indexes.get(list) !== 'object' : view.isWholeCanvas && !indexes.has(list)) {
          if (!onList) indexes.set(list, 'seen once')
          return walkParts(list, 0, count, pen, depth, visitor)
        }
        const index = indexOf(list, pen)
        if (onList) return onList(transformBox({ ...measure(list, index, depth) }, pen))
        const inView = transformBox({ ...reach }, inverseOf(pen))
        if (!touches(measure(list, index, depth), inView)) return
        const length = chunkLengthOf(list)
        for (let chunk = 0; chunk < index.chunks.length; chunk++) {
          if (!touches(index.chunks[chunk]!, inView)) continue
          walkParts(list, chunk * length, Math.min(count, (chunk + 1) * length), pen, depth, visitor)
        }
      }
      quickWalk(picture, root, 0, visitor)
    },
    extentOf: (list, pen) => transformBox({ ...measure(list, indexOf(list, pen), 0) }, pen),
    inherit(before, after, changed) {
      const index = indexes.get(before)
      if (typeof index !== 'object' || typeof indexes.get(after) === 'object') return
      indexes.delete(before)
      indexes.set(after, index)
      for (const position of changed)
        index.whole = index.chunks[Math.floor(position / chunkLengthOf(after))] = undefined
    },
  }
}
