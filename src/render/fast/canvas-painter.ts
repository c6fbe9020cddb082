// Paints with the canvas, as the plain renderer does, but only the shapes that touch what must be repainted.

import type { Shape } from '../../core/picture/picture.js'
import { cssColor } from '../css.js'
import { paintShape, type Context } from '../paint-shape.js'
import { groupOpener, wipe } from '../paint.js'
import type { Pen } from '../pen.js'
import { emptyBox, include, rectOf, touches, widened } from './box.js'
import type { Painter, Setting } from './frame.js'

/** With fewer shapes than this, painting them all costs less than copying the repairs. */
const minShapesToRepair = 50

export function createCanvasPainter({ context, box, root, hairline, margin, host, extents, culler }: Setting): Painter {
  const shapeBox = emptyBox()
  let spare: Context | undefined
  let shapesInFrame = 0
  return (picture, background, damage) => {
    // A clip would change how edges are smoothed, so repairs are painted whole on a spare canvas and then cut out.
    const repairs = shapesInFrame < minShapesToRepair ? undefined : damage
    const target = repairs ? (spare ??= host.createContext(box.maxX, box.maxY)) : context
    const boxes = repairs ?? [box]
    wipe(target).fillStyle = cssColor(background)
    target.fillRect(...rectOf(box))

    const reaches = boxes.map((each) => widened(each, margin))
    const enter = groupOpener(target, host)
    if (!repairs) shapesInFrame = 0
    const paintIfNear = (shape: Shape, pen: Pen): void => {
      extents.measure(shape, pen, shapeBox)
      if (!reaches.some((reach) => touches(reach, shapeBox))) return
      if (!repairs) shapesInFrame++
      paintShape(enter(pen.group), shape, pen, hairline, host)
    }
    try {
      culler.visit(
        picture,
        root,
        { box: boxes.reduce(include, emptyBox()), margin, isWholeCanvas: !repairs },
        paintIfNear,
      )
    } finally {
      enter(undefined)
    }

    context.resetTransform()
    context.globalAlpha = 1
    for (const rect of repairs?.map(rectOf) ?? []) {
      context.clearRect(...rect)
      context.drawImage(target.canvas, ...rect, ...rect)
    }
  }
}
