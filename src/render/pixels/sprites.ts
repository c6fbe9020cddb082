// Images at any angle and size: each pixel of the canvas looks up the place in the image that is under its centre.

import type { Bitmap } from '../../core/picture/picture.js'
import { hasArea, type Box } from '../fast/box.js'
import { placeTexels } from '../fast/texels.js'
import type { Host } from '../host.js'
import { inverseOf } from '../matrix.js'
import { isSmooth } from '../sprite-layout.js'
import type { Sprite } from '../sprite.js'
import type { Pen } from '../pen.js'
import { tieBreak } from '../snap.js'
import { blend, inksOf, thinned, whole, type Pixels } from './pixels.js'

type Sheet = { readonly width: number; readonly height: number; readonly inks: Int32Array }

const sheets = new WeakMap<object, Sheet>()

function bitmapOf(image: HTMLImageElement, host: Host): Bitmap {
  const { width, height } = image
  const context = host.createContext(width, height, { willReadFrequently: true })
  context.drawImage(image, 0, 0)
  return { width, height, rgba: context.getImageData(0, 0, width, height).data }
}

function sheetOf(sprite: Sprite, host: Host): Sheet | undefined {
  const source = sprite.kind === 'image' ? (host.imageAt(sprite.url) as HTMLImageElement | undefined) : sprite.bitmap
  let sheet = source && sheets.get(source)
  if (source && !sheet) {
    const { width, height, rgba } = 'rgba' in source ? source : bitmapOf(source, host)
    sheets.set(source, (sheet = { width, height, inks: inksOf(rgba) }))
  }
  return sheet
}

/** Places in the image are whole numbers of this many parts of a pixel, so that stepping along a row is exact. */
const parts = 65_536

/** The first step at which `start + step * stride` is at least `low` and below `high`. */
function firstInside(start: number, stride: number, low: number, high: number): number {
  if (stride === 0) return start >= low && start < high ? 0 : Infinity
  return Math.ceil(((stride > 0 ? low : high - 1) - start) / stride)
}

/** The first step after those. */
const firstOutside = (start: number, stride: number, low: number, high: number): number =>
  stride === 0 ? Infinity : Math.floor(((stride > 0 ? high - 1 : low) - start) / stride) + 1

/** A row of the canvas, from one pixel up to another, and where it starts in the image and how it steps through it. */
const run = { at: 0, end: 0, u: 0, v: 0, du: 0, dv: 0 }

function copyRow(data: Int32Array, { inks, width }: Sheet, share: number): void {
  const { end, du, dv } = run
  let { at, u, v } = run
  // A level row stays in one row of the image.
  if (dv === 0 && share === whole) {
    const start = Math.imul(v >> 16, width)
    for (; at < end; at = (at + 1) | 0, u = (u + du) | 0) data[at] = blend(data[at]!, inks[(start + (u >> 16)) | 0]!)
    return
  }
  for (; at < end; at = (at + 1) | 0, u = (u + du) | 0, v = (v + dv) | 0) {
    const ink = inks[(Math.imul(v >> 16, width) + (u >> 16)) | 0]!
    if (ink !== 0) data[at] = blend(data[at]!, share === 256 ? ink : thinned(ink, share))
  }
}

/** Ink that is some 256ths of the way from one to another. */
function between(from: number, to: number, share: number): number {
  const redBlue = Math.imul(from & 0xff00ff, 256 - share) + Math.imul(to & 0xff00ff, share)
  const greenAlpha = Math.imul((from >>> 8) & 0xff00ff, 256 - share) + Math.imul((to >>> 8) & 0xff00ff, share)
  return ((redBlue >>> 8) & 0xff00ff) | (greenAlpha & 0xff00ff00)
}

/** As `copyRow`, but blends the four nearest pixels of the part that is drawn, and softens that part's edges. */
function smoothRow(
  data: Int32Array,
  { inks, width }: Sheet,
  share: number,
  part: Box,
  zoomU: number,
  zoomV: number,
): void {
  const { end, du, dv } = run
  let { at, u, v } = run
  const { minX, minY, maxX, maxY } = part
  const firstU = Math.floor(minX) << 16
  const firstV = Math.floor(minY) << 16
  const lastU = (Math.ceil(maxX) - 1) << 16
  const lastV = (Math.ceil(maxY) - 1) << 16
  for (; at < end; at = (at + 1) | 0, u = (u + du) | 0, v = (v + dv) | 0) {
    const x = Math.min(lastU, Math.max(firstU, u - 0x8000))
    const y = Math.min(lastV, Math.max(firstV, v - 0x8000))
    const upper = Math.imul(y >> 16, width) + (x >> 16)
    const lower = y < lastV ? upper + width : upper
    const next = x < lastU ? 1 : 0
    if ((inks[upper]! | inks[upper + next]! | inks[lower]! | inks[lower + next]!) === 0) continue
    const across = (x >> 8) & 255
    const ink = between(
      between(inks[upper]!, inks[upper + next]!, across),
      between(inks[lower]!, inks[lower + next]!, across),
      (y >> 8) & 255,
    )
    const depth = Math.min(
      Math.min(u / 65_536 - minX, maxX - u / 65_536) * zoomU,
      Math.min(v / 65_536 - minY, maxY - v / 65_536) * zoomV,
    )
    data[at] = blend(data[at]!, thinned(ink, depth >= 0.5 ? share : Math.max(0, (share * (depth + 0.5)) | 0)))
  }
}

export function fillSprite({ data, width, clip }: Pixels, sprite: Sprite, pen: Pen, box: Box, host: Host): void {
  const sheet = sheetOf(sprite, host)
  const texels = sheet && placeTexels(sprite, pen, sheet.width, sheet.height)
  if (!texels || !hasArea(texels)) return
  const { a, b, c, d, e, f } = inverseOf(texels)
  if (!Number.isFinite(a + b + c + d)) return
  const smooth = isSmooth(sprite)
  // A soft edge reaches half a pixel of the canvas past the image.
  const zoomU = 1 / Math.sqrt(a * a + c * c)
  const zoomV = 1 / Math.sqrt(b * b + d * d)
  const rim = smooth ? 0.5 : 0
  const left = Math.floor(box.minX - rim + tieBreak)
  const du = Math.round(a * parts)
  const dv = Math.round(b * parts)
  const minU = Math.round((texels.minX - rim / zoomU) * parts)
  const maxU = Math.round((texels.maxX + rim / zoomU) * parts)
  const minV = Math.round((texels.minY - rim / zoomV) * parts)
  const maxV = Math.round((texels.maxY + rim / zoomV) * parts)
  const share = Math.round(pen.opacity * whole) | 0
  run.du = du | 0
  run.dv = dv | 0
  const bottom = Math.min(clip.maxY, Math.ceil(box.maxY + rim))
  for (let row = Math.max(clip.minY, Math.floor(box.minY - rim)); row < bottom; row++) {
    const u = Math.floor((a * (left + 0.5) + c * (row + 0.5) + e) * parts + 0.01)
    const v = Math.floor((b * (left + 0.5) + d * (row + 0.5) + f) * parts + 0.01)
    const from = Math.max(0, clip.minX - left, firstInside(u, du, minU, maxU), firstInside(v, dv, minV, maxV))
    const to = Math.min(
      clip.maxX - left,
      Math.ceil(box.maxX + rim) - left,
      firstOutside(u, du, minU, maxU),
      firstOutside(v, dv, minV, maxV),
    )
    if (from >= to) continue
    run.at = (row * width + left + from) | 0
    run.end = (row * width + left + to) | 0
    run.u = (u + from * du) | 0
    run.v = (v + from * dv) | 0
    if (smooth) smoothRow(data, sheet, share, texels, zoomU, zoomV)
    else copyRow(data, sheet, share)
  }
}
