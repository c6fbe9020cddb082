// Pictures are drawn inside the sandbox and leave it as pixels, so that none can make the page fetch or stall.

import type { Color, Picture, Point } from 'sheen'
import { cssFont, standardFonts } from '../../../render/css.js'
import { createPruner } from '../../../render/fast/in-view.js'
import type { Context, Host } from '../../../render/host.js'
import { paint } from '../../../render/paint.js'
import { fullBrush } from '../../../render/paint-shape.js'

/** The most pixels along a side of a frame. */
const maxSide = 2048

const newContext: Host['createContext'] = (width, height) =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as unknown as Context

/** Paints a picture on a canvas of its own. */
export function draw(
  { picture, size, background }: { readonly picture: Picture; readonly size: Point; readonly background: Color },
  wantedScale: number,
  onFault: (sentence: string) => void,
): Context {
  const scale = Math.min(wantedScale, maxSide / Math.max(...size))
  const [width = 1, height = 1] = size.map((side) => Math.max(1, Math.round(side * scale)))
  const context = newContext(width, height)
  const host: Host = {
    createContext: newContext,
    imageDataOf: (bitmap) => new ImageData(bitmap.rgba as ImageDataArray, bitmap.width),
    fontOf: (style) => cssFont(style, standardFonts),
    imageAt: () => void onFault('Images cannot be fetched here; download the project to use them.'),
  }
  paint(
    context,
    createPruner(onFault)(picture, size),
    background,
    { pixelsPerUnit: scale, pixelsPerLine: 1 },
    fullBrush(host),
    onFault,
  )
  return context
}
