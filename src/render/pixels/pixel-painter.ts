// Paints a frame into memory and uploads it in one call. The few shapes that need the canvas are sent there and back.

import type { Color } from '../../core/picture/color.js'
import type { Shape } from '../../core/picture/picture.js'
import { cornersOf } from '../corners.js'
import { areaOf, emptyBox, hasArea, include, overlap, rectOf, widened, type Box } from '../fast/box.js'
import { findDamage } from '../fast/damage.js'
import type { Painter, Setting } from '../fast/frame.js'
import { closeSeamsAmong } from '../fast/touching.js'
import { shapesIn, type Visible } from '../fast/visible.js'
import type { Context } from '../host.js'
import type { Sprite } from '../sprite.js'
import { paintShape } from '../paint-shape.js'
import { groupOpener, wipe } from '../paint.js'
import { transformPoint, type Group, type Pen } from '../pen.js'
import { placeHairline } from '../snap.js'
import { fillRing } from './discs.js'
import { createStroker } from './lines.js'
import { fillBox, inkOf, type Pixels } from './pixels.js'
import { fillPolygon } from './polygons.js'
import { findSlide, scroll } from './scroll.js'
import { fillSprite } from './sprites.js'
import { createStamper, stampRoom } from './stamps.js'
import { scissorsOf, techniqueFor, type Technique } from './technique.js'

type Kind<K> = Extract<Shape, { kind: K }>

const maxWastedPixels = 20_000

const zoomOf = ({ a, b }: Pen): number => Math.sqrt(a * a + b * b)

/** The background must be opaque, so that pixels go to the canvas and back unchanged. */
export function createPixelPainter(setting: Setting): Painter {
  const { context, box: canvas, root, hairline, margin, host, extents } = setting
  const image = context.createImageData(Math.max(canvas.maxX, stampRoom(margin)), canvas.maxY)
  const pixels: Pixels = { data: new Int32Array(image.data.buffer), width: image.width, clip: canvas }
  const stamp = createStamper(pixels.width, setting)
  const stroke = createStroker(pixels)
  let spare: Context | undefined
  let holdsCanvasWork = false

  function writeRing(circle: Kind<'circle' | 'thickCircle'>, pen: Pen, ink: number): void {
    const radius = Math.abs(circle.radius) * zoomOf(pen)
    const own = (circle.kind === 'thickCircle' && Math.abs(circle.thickness)) || pen.lineWidth
    const reach = (own === undefined ? hairline : own * zoomOf(pen)) / 2
    fillRing(pixels, pen.e, pen.f, radius + reach, radius - reach, ink)
  }

  function writeLine({ path }: Kind<'line'>, pen: Pen, ink: number): void {
    if (pen.lineWidth === undefined) return stroke(placeHairline(path, pen, hairline), ink)
    const width = pen.lineWidth * zoomOf(pen)
    stroke({ path: path.map((point) => transformPoint(pen, point)), width, isSquare: false }, ink)
  }

  function write({ shape, pen, box }: Visible, technique: Exclude<Technique, 'canvas'>): void {
    switch (technique) {
      case 'box':
        return fillBox(pixels, box, inkOf(pen.color, pen.opacity))
      case 'ring':
        return writeRing(shape as Kind<'circle'>, pen, inkOf(pen.color, pen.opacity))
      case 'polygon':
        return fillPolygon(pixels, cornersOf(shape, pen), box, inkOf(pen.color, pen.opacity))
      case 'line':
        return writeLine(shape as Kind<'line'>, pen, inkOf(pen.color, pen.opacity))
      case 'sprite':
        return fillSprite(pixels, shape as Sprite, pen, box, host)
      case 'stamp':
        return stamp(pixels, shape, pen)
    }
  }

  function sendToCanvas(shapes: readonly Visible[], area: Box): void {
    if (!hasArea(area)) return
    holdsCanvasWork = true
    spare ??= wipe(host.createContext(canvas.maxX, canvas.maxY, { willReadFrequently: true }))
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

  /** Paints a region with these shapes. */
  function paintRegion(shapes: readonly Visible[], background: Color, region: Box): void {
    let clippedTo: Group | undefined
    let waiting: Visible[] = []
    let waitingBox = emptyBox()

    function paintWaiting(): void {
      sendToCanvas(waiting, overlap(widened(waitingBox, margin), region))
      waiting = []
      waitingBox = emptyBox()
    }

    pixels.clip = region
    fillBox(pixels, region, inkOf(background, 1))
    for (const visible of shapes) {
      const { shape, pen, box } = visible
      const technique = techniqueFor(shape, pen, box)
      if (technique === 'canvas') {
        // Shapes that lie far apart go separately, but a group must go whole.
        const waste = areaOf(include({ ...waitingBox }, box)) - areaOf(waitingBox) - areaOf(box)
        if (!pen.group && waste > maxWastedPixels) paintWaiting()
        waiting.push(visible)
        include(waitingBox, box)
        continue
      }
      if (waiting.length > 0) paintWaiting()
      if (pen.group !== clippedTo) {
        clippedTo = pen.group
        pixels.clip = clippedTo ? overlap(region, scissorsOf(clippedTo)!) : region
      }
      if (hasArea(pixels.clip)) write(visible, technique)
    }
    paintWaiting()
  }

  return {
    paint(picture, background) {
      holdsCanvasWork = false
      const shapes = shapesIn(picture, setting)
      const reach = closeSeamsAmong(shapes, extents)
      paintRegion(shapes, background, canvas)
      context.putImageData(image, 0, 0)
      return reach
    },
    repair(before, picture, background, reach) {
      const slide = findSlide(before, picture, root)
      // The canvas's smoothing and far-reaching seams both change as a shape crosses the border, so they cannot scroll.
      if (slide && (holdsCanvasWork || reach > 0)) return false
      const regions = slide ? scroll(pixels, canvas, slide) : findDamage(before, picture, setting, reach)
      if (!regions) return false
      for (const region of regions) {
        const shapes = shapesIn(picture, setting, [overlap(widened(region, reach), canvas)])
        if (closeSeamsAmong(shapes, extents) > reach) return false
        paintRegion(shapes, background, region)
      }
      for (const changed of slide ? [canvas] : regions) context.putImageData(image, 0, 0, ...rectOf(changed))
      return true
    },
  }
}
