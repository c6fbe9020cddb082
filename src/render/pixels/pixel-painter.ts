// Paints a frame into memory and uploads it in one call. The few shapes that need the canvas are sent there and back.

import type { Color } from '../../core/picture/color.js'
import type { Shape } from '../../core/picture/picture.js'
import { cornersOf } from '../corners.js'
import { areaOf, boxOf, hasArea, include, overlap, rectOf, widened, type Box } from '../fast/box.js'
import { findDamage } from '../fast/damage.js'
import type { Painter, Setting } from '../fast/frame.js'
import { layerKeeper } from '../fast/layers.js'
import { closeSeamsAmong, shapesIn, type Visible } from '../fast/visible.js'
import type { Context } from '../host.js'
import type { Sprite } from '../sprite.js'
import { paintShape } from '../paint-shape.js'
import { wipe } from '../paint.js'
import { transformPoint, type Group, type Pen } from '../pen.js'
import { placeHairline } from '../snap.js'
import { fillRing } from './discs.js'
import { strokeLine } from './lines.js'
import { fillBox, inkOf, type Pixels } from './pixels.js'
import { fillPolygon } from './polygons.js'
import { findSlide, scroll } from './scroll.js'
import { fillSprite } from './sprites.js'
import { createStamper, stampRoom } from './stamps.js'
import { scissorsOf, techniqueFor, type Technique } from './technique.js'

type Kind<K> = Extract<Shape, { kind: K }>

const maxWastedPixels = 20_000

const rowsInBand = 96

/** A region of up to this many pixels stays in the processor's cache whole. */
const cachedPixels = 1_000_000

/** A row of pixels that is not in the cache is slow to reach. But so is a shape, so bands pay only for tall ones. */
const minMeanHeight = 20
const shapesPerSample = 16

/** How many rows of a region to write at a time. */
function bandRowsFor(shapes: readonly Visible[], from: number, to: number, region: Box): number {
  let heights = 0
  for (let index = from; index < to; index += shapesPerSample)
    heights += Math.min(rowsInBand, shapes[index]!.box.maxY - shapes[index]!.box.minY)
  const areTall = shapesPerSample * heights > minMeanHeight * (to - from)
  return areaOf(region) > cachedPixels && areTall ? rowsInBand : region.maxY - region.minY
}

const zoomOf = ({ a, b }: Pen): number => Math.sqrt(a * a + b * b)

/** The background must be opaque, so that pixels go to the canvas and back unchanged. */
export function createPixelPainter(setting: Setting, stampsPolygons: boolean): Painter {
  const { context, box: canvas, root, hairline, margin, host, extents } = setting
  const image = context.createImageData(Math.max(canvas.maxX, stampRoom(margin)), canvas.maxY)
  const pixels: Pixels = { data: new Int32Array(image.data.buffer), width: image.width, clip: canvas }
  const stamp = createStamper(pixels.width, setting)
  const openGroups = layerKeeper(setting, true)
  let spare: Context | undefined
  let holdsCanvasWork = false

  function writeRing(circle: Kind<'circle' | 'thickCircle'>, pen: Pen, ink: number): void {
    const radius = Math.abs(circle.radius) * zoomOf(pen)
    const own = (circle.kind === 'thickCircle' && Math.abs(circle.thickness)) || pen.lineWidth
    const reach = (own === undefined ? hairline : own * zoomOf(pen)) / 2
    fillRing(pixels, pen.e, pen.f, radius + reach, radius - reach, ink)
  }

  function writeLine({ path }: Kind<'line'>, pen: Pen, box: Box, ink: number): void {
    const room = widened(box, margin)
    if (pen.lineWidth === undefined) return strokeLine(pixels, placeHairline(path, pen, hairline), room, ink)
    const width = pen.lineWidth * zoomOf(pen)
    strokeLine(pixels, { path: path.map((point) => transformPoint(pen, point)), width, isSquare: false }, room, ink)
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
        return writeLine(shape as Kind<'line'>, pen, box, inkOf(pen.color, pen.opacity))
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
    const enter = openGroups(spare, shapes)
    for (const { shape, pen } of shapes) paintShape(enter(pen.group), shape, pen, hairline, host)
    enter(undefined)
    const painted = new Int32Array(spare.getImageData(x, y, width, height).data.buffer)
    for (let row = 0; row < height; row++) {
      pixels.data.set(painted.subarray(row * width, (row + 1) * width), (y + row) * pixels.width + x)
    }
  }

  /** Writes shapes one band of rows at a time, which then stays in the processor's cache. `under` is written first. */
  function writeAll(
    shapes: readonly Visible[],
    techniques: readonly Technique[],
    from: number,
    to: number,
    region: Box,
    under?: number,
  ): void {
    const bandRows = bandRowsFor(shapes, from, to, region)
    const bands = Array.from({ length: Math.ceil((region.maxY - region.minY) / bandRows) }, (): number[] => [])
    for (let index = from; index < to; index++) {
      const { minY, maxY } = shapes[index]!.box
      const first = Math.max(0, Math.floor((minY - margin - region.minY) / bandRows))
      const last = Math.min(bands.length - 1, (maxY + margin - region.minY) / bandRows)
      for (let band = first; band <= last; band++) bands[band]!.push(index)
    }
    bands.forEach((indexes, band) => {
      const top = region.minY + band * bandRows
      const rows = boxOf(region.minX, top, region.maxX, Math.min(region.maxY, top + bandRows))
      let clippedTo: Group | undefined
      pixels.clip = rows
      if (under !== undefined) fillBox(pixels, rows, under)
      for (const index of indexes) {
        const visible = shapes[index]!
        if (visible.pen.group !== clippedTo) {
          clippedTo = visible.pen.group
          pixels.clip = clippedTo ? overlap(rows, scissorsOf(clippedTo)!) : rows
        }
        if (!clippedTo || hasArea(pixels.clip)) write(visible, techniques[index] as Exclude<Technique, 'canvas'>)
      }
    })
  }

  /** Has the canvas paint the shapes for it that start at `from`, and says where they ended. */
  function sendSome(shapes: readonly Visible[], techniques: readonly Technique[], from: number, region: Box): number {
    const area = { ...shapes[from]!.box }
    let to = from + 1
    for (; techniques[to] === 'canvas'; to++) {
      // Shapes that lie far apart go separately, but a group must go whole.
      const { pen, box } = shapes[to]!
      if (!pen.group && areaOf(include({ ...area }, box)) - areaOf(area) - areaOf(box) > maxWastedPixels) break
      include(area, box)
    }
    sendToCanvas(shapes.slice(from, to), overlap(widened(area, margin), region))
    return to
  }

  function paintRegion(shapes: readonly Visible[], background: Color, region: Box): void {
    const techniques = shapes.map(({ shape, pen, box }) => techniqueFor(shape, pen, box, stampsPolygons))
    let from = 0
    do {
      const next = techniques.indexOf('canvas', from)
      const to = next < 0 ? shapes.length : next
      if (to > from || from === 0)
        writeAll(shapes, techniques, from, to, region, from === 0 ? inkOf(background, 1) : undefined)
      from = next < 0 ? to : sendSome(shapes, techniques, to, region)
    } while (from < shapes.length)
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
