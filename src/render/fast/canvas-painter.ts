// Paints with the canvas, as the plain renderer does, but only the shapes that touch what must be repainted.

import type { Color } from '../../core/picture/color.js'
import { cssColor } from '../css.js'
import type { Context } from '../host.js'
import { paintShape } from '../paint-shape.js'
import { wipe } from '../paint.js'
import { overlap, rectOf, widened } from './box.js'
import { findDamage } from './damage.js'
import { createEnlarger } from './enlarged.js'
import type { Painter, Setting } from './frame.js'
import { layerKeeper } from './layers.js'
import { closeSeamsAmong, shapesIn, type Visible } from './visible.js'

/** With fewer shapes than this, painting them all costs less than copying the repairs. */
const minShapesToRepair = 50

export function createCanvasPainter(setting: Setting, isSoftware: boolean, canRead: boolean): Painter {
  const { context, box, hairline, host, extents } = setting
  const paintEnlarged = isSoftware ? createEnlarger(host) : undefined
  const openGroups = layerKeeper(setting, isSoftware && canRead)
  let spare: Context | undefined

  function paintAll(target: Context, shapes: readonly Visible[], background: Color): void {
    wipe(target).fillStyle = cssColor(background)
    target.fillRect(...rectOf(box))
    const enter = openGroups(target, shapes)
    for (const { shape, pen } of shapes) {
      const layer = enter(pen.group)
      if (!paintEnlarged?.(layer, shape, pen)) paintShape(layer, shape, pen, hairline, host)
    }
    enter(undefined)
  }

  return {
    paint(picture, background) {
      const shapes = shapesIn(picture, setting)
      const reach = closeSeamsAmong(shapes, extents)
      paintAll(context, shapes, background)
      return shapes.length < minShapesToRepair ? Infinity : reach
    },
    repair(before, picture, background, reach) {
      const damage = findDamage(before, picture, setting, reach)
      if (!damage || damage.length === 0) return damage !== undefined
      const shapes = shapesIn(
        picture,
        setting,
        damage.map((part) => overlap(widened(part, reach), box)),
      )
      if (closeSeamsAmong(shapes, extents) > reach) return false
      // A clip would change how edges are smoothed, so repairs are painted whole on a spare canvas and then cut out.
      spare ??= host.createContext(box.maxX, box.maxY, { willReadFrequently: isSoftware })
      paintAll(spare, shapes, background)
      context.resetTransform()
      context.globalAlpha = 1
      for (const rect of damage.map(rectOf)) {
        context.clearRect(...rect)
        context.drawImage(spare.canvas, ...rect, ...rect)
      }
      return true
    },
  }
}
