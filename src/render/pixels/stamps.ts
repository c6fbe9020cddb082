// A small shape that appears again and again, such as a digit or a bevel, is painted by the canvas once for
// each quarter-pixel position. From then on its pixels are copied.

import type { Shape } from '../../core/picture/picture.js'
import { packColor } from '../css.js'
import { paintShape } from '../paint-shape.js'
import { wipe } from '../paint.js'
import type { Pen } from '../pen.js'
import { boxOf, emptyBox, include, rectOf, widened, type Box } from '../fast/box.js'
import type { Setting } from '../fast/frame.js'
import { tieBreak } from '../snap.js'
import { blend, inksOf, type Pixels } from './pixels.js'
import { sameColor, sameNode } from '../fast/same-node.js'

/** The pixels that a shape touches, as pairs of an offset from the box's corner and its ink. Opaque ones come first. */
type Stamp = { readonly box: Box; readonly pairs: Int32Array; readonly opaqueEnd: number }

/** A shape and a pen, wherever they are, with the stamps made of them so far. */
type Design = { readonly shape: Shape; readonly pen: Pen; readonly stamps: (Stamp | undefined)[]; next?: Design }

/** The longest side of a shape that can be a stamp, in pixels. */
export const maxStampSide = 128
const maxBytes = 16_000_000
const bytesPerEntry = 400
const steps = 4

const mix = (hash: number, value: number): number => (Math.imul(hash, 0x01000193) + ((value * 1021) | 0)) | 0

function mixText(hash: number, text: string): number {
  for (let at = Math.max(0, text.length - 32); at < text.length; at++) hash = mix(hash, text.charCodeAt(at))
  return hash
}

function shapeHash(shape: Shape): number {
  switch (shape.kind) {
    case 'text':
      return mixText(mix(1, shape.style.size ?? 0), String(shape.text))
    case 'image':
      return mixText([...shape.size, ...(shape.section?.pos ?? [])].reduce(mix), shape.url)
    case 'polygon':
    case 'line': {
      let hash = 3
      for (const point of shape.path) hash = mix(mix(hash, point[0]), point[1])
      return hash
    }
    default: {
      let hash = 4
      for (const value of Object.values(shape)) if (typeof value === 'number') hash = mix(hash, value)
      return hash
    }
  }
}

/** A number that is the same wherever a shape is put, and seldom the same for shapes that look different. */
export function designHash(shape: Shape, pen: Pen): number {
  const form = mix(mix(mix(mix(shapeHash(shape), pen.a), pen.b), pen.c), pen.d)
  const hash = mix(mix(form, pen.opacity), pen.lineWidth ?? 0) ^ (shape.kind === 'image' ? 0 : packColor(pen.color))
  // Engines hold numbers of 30 bits without allocating.
  return (hash ^ (hash >>> 15)) & 0x3fffffff
}

const samePen = (p: Pen, q: Pen): boolean =>
  p.a === q.a && p.b === q.b && p.c === q.c && p.d === q.d && p.opacity === q.opacity && p.lineWidth === q.lineWidth

function copyStamp({ data, width, clip }: Pixels, { box, pairs, opaqueEnd }: Stamp, x: number, y: number): void {
  const left = (x + box.minX) | 0
  const top = (y + box.minY) | 0
  const corner = top * width + left
  if (left >= clip.minX && x + box.maxX <= clip.maxX) {
    const first = Math.imul(clip.minY, width)
    const end = Math.imul(clip.maxY, width)
    for (let pair = 0; pair < pairs.length; pair += 2) {
      const at = corner + pairs[pair]!
      if (at >= first && at < end) data[at] = pair < opaqueEnd ? pairs[pair + 1]! : blend(data[at]!, pairs[pair + 1]!)
    }
    return
  }
  for (let pair = 0; pair < pairs.length; pair += 2) {
    const column = left + (pairs[pair]! % width)
    const row = top + ((pairs[pair]! / width) | 0)
    if (column < clip.minX || column >= clip.maxX || row < clip.minY || row >= clip.maxY) continue
    const at = corner + pairs[pair]!
    data[at] = blend(data[at]!, pairs[pair + 1]!)
  }
}

/** Gives a function that stamps shapes on pixels whose rows are `rowLength` long, which is at least `stampRoom`. */
export function createStamper(
  rowLength: number,
  { hairline, margin, host, extents }: Setting,
): (pixels: Pixels, shape: Shape, pen: Pen) => void {
  const scratch = host.createContext(stampRoom(margin), stampRoom(margin), { willReadFrequently: true })
  const designs = new Map<number, Design>()
  let bytes = 0

  function designOf(shape: Shape, pen: Pen): Design {
    const hash = designHash(shape, pen)
    let tries = 0
    for (let design = designs.get(hash); design && tries++ < 8; design = design.next) {
      const isSameInk = shape.kind === 'image' || sameColor(design.pen.color, pen.color)
      if (isSameInk && samePen(design.pen, pen) && (design.shape === shape || sameNode(design.shape, shape)))
        return design
    }
    const kept = { ...pen, group: undefined, node: undefined, outer: undefined }
    const design = { shape, pen: kept, stamps: [], next: designs.get(hash) }
    designs.set(hash, design)
    bytes += bytesPerEntry
    return design
  }

  function makeStamp({ shape, pen }: Design, x: number, y: number): Stamp {
    const area = widened(extents.measure(shape, { ...pen, e: x, f: y }, emptyBox()), margin)
    const [, , width, height] = rectOf(area)
    paintShape(wipe(scratch), shape, { ...pen, e: x - area.minX, f: y - area.minY }, hairline, host)
    const painted = inksOf(scratch.getImageData(0, 0, width, height).data)
    const opaque: number[] = []
    const soft: number[] = []
    const ink = emptyBox()
    painted.forEach((pixel, at) => {
      if (pixel >>> 24 === 0) return
      const column = at % width
      const row = Math.floor(at / width)
      include(ink, boxOf(column, row, column + 1, row + 1))
      const list = pixel >>> 24 === 255 ? opaque : soft
      list.push(row * rowLength + column, pixel)
    })
    const corner = ink.minY * rowLength + ink.minX
    const pairs = Int32Array.from([...opaque, ...soft], (value, at) => (at % 2 === 0 ? value - corner : value))
    bytes += bytesPerEntry + pairs.byteLength
    const box = boxOf(ink.minX + area.minX, ink.minY + area.minY, ink.maxX + area.minX, ink.maxY + area.minY)
    return { box, pairs, opaqueEnd: opaque.length }
  }

  return (pixels, shape, pen) => {
    if (bytes > maxBytes) {
      designs.clear()
      bytes = 0
    }
    const x = Math.floor(pen.e * steps + tieBreak + 0.5)
    // The canvas snaps baselines to whole pixels. Rounding down leaves it to snap them the same way.
    const y = Math.floor(pen.f * steps + tieBreak + (shape.kind === 'text' ? 0 : 0.5))
    const stepX = x & (steps - 1)
    const stepY = y & (steps - 1)
    const design = designOf(shape, pen)
    const stamp = (design.stamps[stepY * steps + stepX] ??= makeStamp(design, stepX / steps, stepY / steps))
    copyStamp(pixels, stamp, (x - stepX) / steps, (y - stepY) / steps)
  }
}

/** The side of the largest stamp, with its margin. */
export const stampRoom = (margin: number): number => maxStampSide + 2 * Math.ceil(margin) + 3
