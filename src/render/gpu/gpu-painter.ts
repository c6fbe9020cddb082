// Draws runs of shapes with WebGL, off screen, and copies each run to the canvas. The canvas paints what lies between
// the runs and applies clips and fades, and it stays an ordinary canvas that its owner can read.

import type { Color } from '../../core/picture/color.js'
import type { Picture, Shape } from '../../core/picture/picture.js'
import { cssColor, toByte } from '../css.js'
import { emptyBox, include, rectOf, touches, widened, type Box } from '../fast/box.js'
import { findDamage } from '../fast/damage.js'
import type { Painter, Setting } from '../fast/frame.js'
import { layerKeeper } from '../fast/layers.js'
import { stopWalk, untilStopped } from '../fast/quick-walk.js'
import { shapesIn, type Visible } from '../fast/visible.js'
import type { Context } from '../host.js'
import { paintShape } from '../paint-shape.js'
import { wipe } from '../paint.js'
import type { Pen } from '../pen.js'
import { closeSeams, isFixed } from '../seams/close-seams.js'
import { isUpright } from '../snap.js'
import { isSprite } from '../sprite.js'
import type { Device } from './device.js'
import { addFigure, canDrawFigure } from './figures.js'
import { spriteDrawer, type SpriteDrawer } from './sprites.js'
import { canDrawText, createTextDrawer } from './text.js'

export { findDevice } from './device.js'

/** Shapes in a row that are all for WebGL and in one group, or all for the canvas. */
type Run = { readonly isForGpu: boolean; readonly shapes: readonly Visible[] }

/** A shorter run costs more to copy than to paint. */
const minRun = 60

/** A graphics card has too few digits for corners farther out than this, in pixels. */
const maxReach = 30_000

/** After a frame that needed a list, this many more get one without trying the quick way. */
const patience = 30

const clear: Color = { r: 0, g: 0, b: 0, a: 0 }

const isUprightBox = ({ shape, pen }: Visible): boolean =>
  isUpright(pen) && (shape.kind === 'rectangle' || isSprite(shape))

/** Closes the seams that a graphics card would leave, and says whether there were none. */
function closeSeamsBesidePixelArt(shapes: readonly Visible[]): boolean {
  if (!shapes.some(isFixed) || shapes.every(isFixed)) return true
  const boxes = shapes.filter(isUprightBox)
  let isUnchanged = true
  closeSeams(boxes, { onlyBesideFixed: true, onChange: () => (isUnchanged = false) })
  return isUnchanged
}

/** If `isForced`, even the shortest run is drawn with WebGL. */
export function createGpuPainter(device: Device, setting: Setting, isForced: boolean): Painter {
  const { gl, quads, textures } = device
  const { context, box: canvas, hairline, host } = setting
  const openGroups = layerKeeper(setting, false)
  let listedFrames = 0
  const drawText = createTextDrawer(device, host)

  function canDraw({ shape, pen, box }: Visible, sprites: SpriteDrawer): boolean {
    if (pen.gradient || Math.max(-box.minX, -box.minY, box.maxX, box.maxY) > maxReach) return false
    switch (shape.kind) {
      case 'text':
        return canDrawText(shape, pen, box)
      case 'image':
      case 'bitmap':
      case 'bitmapSection':
        return sprites.canDraw(shape, pen)
      default:
        return shape.kind === 'blank' || canDrawFigure(shape, pen)
    }
  }

  function add({ shape, pen }: Visible, sprites: SpriteDrawer): void {
    switch (shape.kind) {
      case 'blank':
        return
      case 'image':
      case 'bitmap':
      case 'bitmapSection':
        return sprites.draw(shape, pen)
      case 'text':
        quads.setInk(pen.color, pen.opacity)
        return drawText(shape, pen)
      default:
        quads.setInk(pen.color, pen.opacity)
        return addFigure(quads, shape, pen, hairline)
    }
  }

  function runsOf(shapes: readonly Visible[], sprites: SpriteDrawer): readonly Run[] {
    const runs: Run[] = []
    let canvasFrom = 0
    for (let from = 0, to = 0; from < shapes.length; from = to = Math.max(to, from + 1)) {
      const { group } = shapes[from]!.pen
      while (to < shapes.length && shapes[to]!.pen.group === group && canDraw(shapes[to]!, sprites)) to++
      if (to - from < (isForced ? 1 : Math.min(minRun, shapes.length))) continue
      if (canvasFrom < from) runs.push({ isForGpu: false, shapes: shapes.slice(canvasFrom, from) })
      runs.push({ isForGpu: true, shapes: shapes.slice(from, (canvasFrom = to)) })
    }
    return canvasFrom < shapes.length ? [...runs, { isForGpu: false, shapes: shapes.slice(canvasFrom) }] : runs
  }

  /** Starts to draw one box, over a colour. */
  function begin(under: Color, area: Box): void {
    const rect = rectOf(area)
    const alpha = toByte(under.a) / 255
    const channel = (value: number): number => (toByte(value) / 255) * alpha
    // Renderers of several sizes take turns at the surface, and resizing it is slow, so it only grows.
    if (gl.canvas.width < canvas.maxX) gl.canvas.width = canvas.maxX
    if (gl.canvas.height < canvas.maxY) gl.canvas.height = canvas.maxY
    gl.viewport(0, gl.canvas.height - canvas.maxY, canvas.maxX, canvas.maxY)
    gl.uniform2f(device.canvasSize, canvas.maxX, canvas.maxY)
    gl.scissor(area.minX, gl.canvas.height - area.maxY, rect[2], rect[3])
    gl.clearColor(channel(under.r), channel(under.g), channel(under.b), alpha)
    gl.clear(gl.COLOR_BUFFER_BIT)
    quads.clear()
  }

  function finish(target: Context, area: Box): void {
    const rect = rectOf(area)
    quads.flush()
    target.resetTransform()
    target.globalAlpha = 1
    target.imageSmoothingEnabled = false
    target.drawImage(gl.canvas, ...rect, ...rect)
  }

  function draw(target: Context, shapes: readonly Visible[], under: Color, area: Box, sprites: SpriteDrawer): void {
    begin(under, area)
    for (const visible of shapes) add(visible, sprites)
    finish(target, area)
  }

  /** Most frames are one run with no seams to close, and need no list. Says whether this was one, and so is drawn. */
  function drawWhileWalking(picture: Picture, background: Color, sprites: SpriteDrawer): boolean {
    const { root, margin, extents, culler } = setting
    const reach = widened(canvas, margin)
    const visible: Visible = { shape: { kind: 'blank' }, pen: root, box: emptyBox() }
    let [hasFixed, hasLoose] = [false, false]
    function visit(shape: Shape, pen: Pen): void {
      if (!touches(extents.measure(shape, pen, visible.box), reach)) return
      visible.shape = shape
      visible.pen = pen
      if (isUprightBox(visible)) {
        if (isFixed(visible)) hasFixed = true
        else hasLoose = true
      }
      if (pen.group || (hasFixed && hasLoose) || !canDraw(visible, sprites)) stopWalk()
      add(visible, sprites)
    }
    begin(background, canvas)
    if (!untilStopped(() => culler.visit(picture, root, { box: canvas, margin, isWholeCanvas: true }, visit)))
      return false
    finish(wipe(context), canvas)
    textures.endFrame()
    return true
  }

  /** Whether a run can be drawn straight over the background, so that faint shapes blend with it as on a canvas. */
  const isBare = (run: Run | undefined): run is Run => run?.isForGpu === true && !run.shapes[0]!.pen.group

  return {
    paint(picture, background) {
      const sprites = spriteDrawer(device, host)
      if (listedFrames % patience === 0 && drawWhileWalking(picture, background, sprites)) return 0
      listedFrames++
      const visible = shapesIn(picture, setting)
      const runs = runsOf(visible, sprites)
      wipe(context).fillStyle = cssColor(background)
      if (!isBare(runs[0])) context.fillRect(...rectOf(canvas))
      const enter = openGroups(context, visible)
      // A part of a mixed frame might be cut into other runs than the whole.
      let isRepairable = runs.length === 1 && isBare(runs[0])
      try {
        for (const run of runs) {
          const { shapes } = run
          if (run.isForGpu) {
            isRepairable = closeSeamsBesidePixelArt(shapes) && isRepairable
            draw(
              enter(shapes[0]!.pen.group),
              shapes,
              run === runs[0] && isBare(run) ? background : clear,
              canvas,
              sprites,
            )
            continue
          }
          closeSeams(shapes)
          for (const { shape, pen } of shapes) paintShape(enter(pen.group), shape, pen, hairline, host)
        }
      } finally {
        enter(undefined)
      }
      textures.endFrame()
      return isRepairable ? 0 : Infinity
    },
    repair(before, picture, background) {
      const damage = findDamage(before, picture, setting)
      if (!damage || damage.length === 0) return damage !== undefined
      const area = damage.reduce(include, emptyBox())
      const sprites = spriteDrawer(device, host)
      const shapes = shapesIn(picture, setting, [area])
      if (!shapes.every((visible) => !visible.pen.group && canDraw(visible, sprites))) return false
      if (!closeSeamsBesidePixelArt(shapes)) return false
      context.resetTransform()
      context.clearRect(...rectOf(area))
      draw(context, shapes, background, area, sprites)
      textures.endFrame()
      return true
    },
  }
}
