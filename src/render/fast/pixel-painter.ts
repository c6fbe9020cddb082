// Paints a frame into memory and uploads it in one call. The few shapes that need the canvas are sent there and back.

import type { Shape } from '../../core/picture/picture.js'
import { toByte } from '../css.js'
import { paintShape, type Context } from '../paint-shape.js'
import { groupOpener, wipe } from '../paint.js'
import type { Group, Pen } from '../pen.js'
import { areaOf, emptyBox, hasArea, include, overlap, rectOf, touches, widened } from './box.js'
import { createDiscFiller } from './discs.js'
import type { Painter, Setting } from './frame.js'
import { fillBox, opaquePixel, solid, type Pixels } from './pixels.js'
import { scroll } from './scroll.js'
import { createStamper, stampRoom } from './stamps.js'
import { scissorsOf, techniqueFor } from './technique.js'

const maxWastedPixels = 20_000

const alphaOf = (pen: Pen): number =>
  pen.color.a === 1 && pen.opacity === 1 ? solid : Math.round((toByte(pen.color.a) / 255) * pen.opacity * solid)

/** The background must be opaque, so that pixels go to the canvas and back unchanged. */
export function createPixelPainter(setting: Setting): Painter {
  const { context, box: whole, root, hairline, margin, host, extents, culler } = setting
  const image = context.createImageData(Math.max(whole.maxX, stampRoom(margin)), whole.maxY)
  const pixels: Pixels = { data: new Int32Array(image.data.buffer), width: image.width, clip: whole }
  const stamp = createStamper(pixels.width, setting)
  const fillDisc = createDiscFiller(pixels)
  const box = emptyBox()
  let spare: Context | undefined
  let holdsCanvasWork = false

  // The region being painted, and shapes in it that are waiting for the canvas.
  let region = whole
  let reach = whole
  let clippedTo: Group | undefined
  let waiting: { readonly shape: Shape; readonly pen: Pen }[] = []
  let waitingBox = emptyBox()

  function paintWaiting(): void {
    const shapes = waiting
    const area = overlap(widened(waitingBox, margin), region)
    waiting = []
    waitingBox = emptyBox()
    if (!hasArea(area)) return
    holdsCanvasWork = true
    spare ??= wipe(host.createContext(whole.maxX, whole.maxY, { willReadFrequently: true }))
    const [x, y, width, height] = rectOf(area)
    spare.putImageData(image, 0, 0, x, y, width, height)
    const enter = groupOpener(spare, host)
    for (const { shape, pen } of shapes) paintShape(enter(pen.group), shape, pen, hairline, host)
    enter(undefined)
    const painted = new Int32Array(spare.getImageData(x, y, width, height).data.buffer)
    for (let row = 0; row < height; row++) {
      pixels.data.set(painted.subarray(row * width, (row + 1) * width), (y + row) * pixels.width + x)
    }
  }

  function paintOne(shape: Shape, pen: Pen): void {
    if (!touches(extents.measure(shape, pen, box), reach)) return
    const technique = techniqueFor(shape, pen, box)
    if (technique === 'canvas') {
      // Shapes that lie far apart go separately, but a group must go whole.
      const waste = areaOf(include({ ...waitingBox }, box)) - areaOf(waitingBox) - areaOf(box)
      if (!pen.group && waste > maxWastedPixels) paintWaiting()
      waiting.push({ shape, pen: { ...pen } })
      include(waitingBox, box)
      return
    }
    if (waiting.length > 0) paintWaiting()
    if (pen.group !== clippedTo) {
      clippedTo = pen.group
      pixels.clip = clippedTo ? overlap(region, scissorsOf(clippedTo)!) : region
    }
    if (!hasArea(pixels.clip)) return
    if (technique === 'box') {
      fillBox(pixels, box, opaquePixel(pen.color), alphaOf(pen))
    } else if (technique === 'disc' && shape.kind === 'thickCircle') {
      const radius = (Math.abs(shape.radius) + shape.thickness / 2) * Math.sqrt(pen.a * pen.a + pen.b * pen.b)
      fillDisc(pen.e, pen.f, radius, opaquePixel(pen.color), alphaOf(pen))
    } else {
      stamp(pixels, shape, pen)
    }
  }

  return (picture, background, damage, slide) => {
    // The canvas smooths a shape's edges differently as it crosses the border, so its work cannot be scrolled.
    const strips = slide && !damage && !holdsCanvasWork ? scroll(pixels, whole, slide) : undefined
    const repairs = damage ?? strips
    if (!repairs) holdsCanvasWork = false
    for (region of repairs ?? [whole]) {
      reach = widened(region, margin)
      pixels.clip = region
      clippedTo = undefined
      fillBox(pixels, region, opaquePixel(background), solid)
      culler.visit(picture, root, { box: region, margin, isWholeCanvas: !repairs }, paintOne)
      paintWaiting()
    }
    for (const changed of damage ?? [whole]) context.putImageData(image, 0, 0, ...rectOf(changed))
  }
}
