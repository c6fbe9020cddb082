// How far a shape's ink can reach. Too big a box only wastes a little work; too small a box leaves stale pixels.

import type { Shape, TextStyle } from '../../core/picture/picture.js'
import { firstBaseline, fontSize, linePitch, linesOf, textScale } from '../../core/picture/text-layout.js'
import type { Host } from '../host.js'
import { wipe } from '../paint.js'
import type { Pen } from '../pen.js'
import { shareBeforeOrigin } from '../text-align.js'
import { boxOf, emptyBox, include, setBox, transformBox, type Box } from './box.js'

export type Extents = {
  /** Sets `box` round a shape, leaving out the pixel or two of hairlines and soft edges. */
  measure(shape: Shape, pen: Pen, box: Box): Box
  /** Whether a font that was measured has since been replaced, as when a page adds one that it loaded itself. */
  haveFontsChanged(): boolean
}

const maxRemembered = 20_000
const maxWatchedFonts = 32

function isPlainAscii(text: string): boolean {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) < 32 || text.charCodeAt(at) > 126) return false
  return typeof text === 'string'
}

/** In the default font no ASCII character is much over an em wide or tall, so its box needs no measuring. */
function guessText(length: number, style: TextStyle, box: Box): void {
  const width = length * 1.05 * fontSize
  const left = 0 - width * shareBeforeOrigin(style)
  const baseline = firstBaseline(style, 1)
  const overhang = 0.2 * fontSize
  setBox(box, left - overhang, baseline - 0.9 * fontSize, left + width + overhang, baseline + 0.3 * fontSize)
}

const centred = (box: Box, width: number, height: number): void =>
  setBox(box, -Math.abs(width) / 2, -Math.abs(height) / 2, Math.abs(width) / 2, Math.abs(height) / 2)

export function createExtents(host: Host): Extents {
  const measurer = wipe(host.createContext(1, 1))
  const textBoxes = new Map<string, Box>()
  const fontSignatures = new Map<string, string>()

  /** Measurements that tell one font from another. */
  function signatureOf(font: string): string {
    measurer.font = font
    measurer.textAlign = 'left'
    const ink = measurer.measureText('Sphinx of black quartz 0123')
    return [ink.width, ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight, ink.fontBoundingBoxAscent].join()
  }

  function measureText(text: string, style: TextStyle): Box {
    const font = host.fontOf(style)
    const key = `${font}\n${style.align}\n${style.anchor}\n${text}`
    const known = textBoxes.get(key)
    if (known) return known
    if (style.font && fontSignatures.size < maxWatchedFonts && !fontSignatures.has(font))
      fontSignatures.set(font, signatureOf(font))
    measurer.font = font
    measurer.textAlign = style.align ?? 'left'
    const box = emptyBox()
    const slack = 0.1 * fontSize
    linesOf(text).forEach((line, index, lines) => {
      const ink = measurer.measureText(line)
      const baseline = firstBaseline(style, lines.length) + index * linePitch
      const top = baseline - ink.actualBoundingBoxAscent
      const bottom = baseline + ink.actualBoundingBoxDescent
      include(
        box,
        boxOf(-ink.actualBoundingBoxLeft - slack, top - slack, ink.actualBoundingBoxRight + slack, bottom + slack),
      )
    })
    if (textBoxes.size >= maxRemembered) textBoxes.clear()
    textBoxes.set(key, box)
    return box
  }

  function textExtent(text: string, style: TextStyle, box: Box): void {
    if (style.font === undefined && isPlainAscii(text)) guessText(text.length, style, box)
    else Object.assign(box, measureText(text, style))
    // Text is laid out with y down.
    const size = textScale(style)
    if (size >= 0) setBox(box, box.minX * size, -box.maxY * size, box.maxX * size, -box.minY * size)
    else setBox(box, box.maxX * size, -box.minY * size, box.minX * size, -box.maxY * size)
  }

  return {
    measure(shape, pen, box) {
      if (shape.kind === 'text') textExtent(shape.text, shape.style, box)
      else shapeExtent(shape, pen.lineWidth ?? 0, box)
      return transformBox(box, pen)
    },
    haveFontsChanged: () => [...fontSignatures].some(([font, signature]) => signatureOf(font) !== signature),
  }
}

/** For where there is no canvas to measure with. Text is taken to reach everywhere. */
export const roughExtents: Extents = {
  measure(shape, pen, box) {
    if (shape.kind === 'text') setBox(box, -Infinity, -Infinity, Infinity, Infinity)
    else shapeExtent(shape, pen.lineWidth ?? 0, box)
    return transformBox(box, pen)
  },
  haveFontsChanged: () => false,
}

function shapeExtent(shape: Exclude<Shape, { kind: 'text' }>, lineWidth: number, box: Box): void {
  switch (shape.kind) {
    case 'rectangle':
    case 'roundedRectangle':
      return centred(box, shape.width, shape.height)
    case 'thickCircle':
    case 'thickArc':
    case 'circle':
    case 'arc': {
      const across = 2 * Math.abs(shape.radius) + (('thickness' in shape && Math.abs(shape.thickness)) || lineWidth)
      return centred(box, across, across)
    }
    case 'bitmap':
      return centred(box, shape.bitmap.width, shape.bitmap.height)
    case 'bitmapSection':
      return centred(box, shape.section.size[0], shape.section.size[1])
    case 'image':
      return centred(box, shape.size[0], shape.size[1])
    case 'blank':
      return centred(box, 0, 0)
    case 'polygon':
    case 'line': {
      const reach = shape.kind === 'line' ? lineWidth / 2 : 0
      let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity]
      for (let index = 0; index < shape.path.length; index++) {
        const point = shape.path[index]!
        minX = Math.min(minX, point[0])
        minY = Math.min(minY, point[1])
        maxX = Math.max(maxX, point[0])
        maxY = Math.max(maxY, point[1])
      }
      setBox(box, minX - reach, minY - reach, maxX + reach, maxY + reach)
    }
  }
}
