// Pixel art at any angle and size: each pixel of the canvas takes the image's pixel under its centre.

import type { Bitmap } from '../../core/picture/picture.js'
import { hasArea, inverseOf, type Box } from '../fast/box.js'
import { placeTexels } from '../fast/texels.js'
import type { Host } from '../host.js'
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

/** The first step at which `start + step * stride` is at least `low` and below `high`, and the first after that. */
const firstInside = (start: number, stride: number, low: number, high: number): number =>
  stride === 0
    ? start >= low && start < high
      ? 0
      : Infinity
    : Math.ceil(((stride > 0 ? low : high - 1) - start) / stride)
const firstOutside = (start: number, stride: number, low: number, high: number): number =>
  stride === 0 ? Infinity : Math.floor(((stride > 0 ? high - 1 : low) - start) / stride) + 1

function copyRow(
  data: Int32Array,
  at: number,
  end: number,
  { inks, width }: Sheet,
  u: number,
  v: number,
  du: number,
  dv: number,
  share: number,
): void {
  for (; at < end; at++, u = (u + du) | 0, v = (v + dv) | 0) {
    const ink = inks[Math.imul(v >> 16, width) + (u >> 16)]!
    if (ink !== 0)
      data[at] =
        share < whole ? blend(data[at]!, thinned(ink, share)) : ink >>> 24 === 255 ? ink : blend(data[at]!, ink)
  }
}

export function fillSprite({ data, width, clip }: Pixels, sprite: Sprite, pen: Pen, box: Box, host: Host): void {
  const sheet = sheetOf(sprite, host)
  const texels = sheet && placeTexels(sprite, pen, sheet.width, sheet.height)
  if (!texels || !hasArea(texels)) return
  const { a, b, c, d, e, f } = inverseOf(texels)
  if (!Number.isFinite(a + b + c + d)) return
  const left = Math.floor(box.minX + tieBreak)
  const du = Math.round(a * parts)
  const dv = Math.round(b * parts)
  const minU = Math.round(texels.minX * parts)
  const maxU = Math.round(texels.maxX * parts)
  const minV = Math.round(texels.minY * parts)
  const maxV = Math.round(texels.maxY * parts)
  const share = Math.round(pen.opacity * whole) | 0
  const bottom = Math.min(clip.maxY, Math.ceil(box.maxY))
  for (let row = Math.max(clip.minY, Math.floor(box.minY)); row < bottom; row++) {
    const u = Math.floor((a * (left + 0.5) + c * (row + 0.5) + e) * parts + 0.01)
    const v = Math.floor((b * (left + 0.5) + d * (row + 0.5) + f) * parts + 0.01)
    const from = Math.max(0, clip.minX - left, firstInside(u, du, minU, maxU), firstInside(v, dv, minV, maxV))
    const to = Math.min(clip.maxX - left, firstOutside(u, du, minU, maxU), firstOutside(v, dv, minV, maxV))
    const start = row * width + left
    if (from < to)
      copyRow(
        data,
        (start + from) | 0,
        (start + to) | 0,
        sheet,
        (u + from * du) | 0,
        (v + from * dv) | 0,
        du | 0,
        dv | 0,
        share,
      )
  }
}
