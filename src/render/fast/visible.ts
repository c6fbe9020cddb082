import type { Picture, Shape } from '../../core/picture/picture.js'
import { rootPen, type Pen, type Placed } from '../pen.js'
import { closeSeams } from '../seams/close-seams.js'
import { emptyBox, include, touches, widened, type Box } from './box.js'
import type { Extents } from './extent.js'
import type { Setting } from './frame.js'
import { copyPen } from './quick-walk.js'

/** A shape with its pen and its extent in pixels. */
export type Visible = Placed & { readonly box: Box }

/** Reused by every frame, so that a frame allocates next to nothing. */
const pool: Visible[] = []

/** The shapes that touch some boxes, or the whole canvas, in painting order. They last until the next call. */
export function shapesIn(picture: Picture, setting: Setting, boxes?: readonly Box[]): Visible[] {
  const { root, margin, extents, culler } = setting
  const all = boxes?.reduce(include, emptyBox()) ?? setting.box
  const reach = widened(all, margin)
  const reaches = boxes && boxes.length > 1 ? boxes.map((box) => widened(box, margin)) : undefined
  let count = 0
  culler.visit(picture, root, { box: all, margin, isWholeCanvas: !boxes }, (shape: Shape, pen: Pen) => {
    const next = (pool[count] ??= { shape, pen: rootPen(1, 1, 0, 0), box: emptyBox() })
    if (!touches(extents.measure(shape, pen, next.box), reach)) return
    if (reaches && !touchesAny(next.box, reaches)) return
    next.shape = shape
    copyPen(pen, next.pen)
    count++
  })
  if (!boxes && pool.length > 2 * count + 20_000) pool.length = count
  return pool.slice(0, count)
}

const touchesAny = (box: Box, others: readonly Box[]): boolean => others.some((other) => touches(box, other))

/** Closes the seams among visible shapes, as `closeSeams` does, and keeps their boxes true. */
export const closeSeamsAmong = (shapes: readonly Visible[], extents: Extents): number =>
  closeSeams(shapes, { onChange: ({ shape, pen, box }) => extents.measure(shape, pen, box) })
