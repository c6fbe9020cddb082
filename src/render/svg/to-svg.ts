import type { Bitmap, Picture, Shape } from '../../core/picture/picture.js'
import type { Path } from '../../core/geometry/point.js'
import { firstBaseline, fontSize, linePitch, linesOf, textScale } from '../../core/picture/text-layout.js'
import { cssFamilies, standardFonts } from '../css.js'
import { onceEach } from '../faults.js'
import { imageSize } from '../image-size.js'
import { isStroked, type Figure } from '../outline.js'
import { rootPen, transformPoint, type Pen } from '../pen.js'
import type { ImageOptions } from '../types.js'
import { walk } from '../walk.js'
import { groupFlattener } from './flat-groups.js'
import { element, escapeXml, idOf, numbers, paintAttributes, pathData, type Attributes } from './markup.js'
import { pngUrl } from './png-url.js'

/**
 * A picture as the text of an SVG file.
 * @example toSvg(circle(40), { size: [100, 100], background: white }).startsWith('<svg') // => true
 */
export function toSvg(picture: Picture, { size, background, onFault }: ImageOptions): string {
  const [width, height] = imageSize(size)
  const definitions = new Set<string>()
  const define = (name: string, attributes: Attributes, content?: string): string => {
    const id = idOf(element(name, attributes, content))
    definitions.add(element(name, { id, ...attributes }, content))
    return id
  }
  const bitmapId = remembering((bitmap: Bitmap) => define('image', bitmapAttributes(bitmap)))
  const clipId = remembering((path: Path) =>
    define('clipPath', {}, element('path', { d: pathData({ kind: 'polygon', path }), 'clip-rule': 'evenodd' })),
  )

  const flatten = groupFlattener()
  const lines: string[] = []
  const open: unknown[] = []
  const enter = (wanted: readonly (readonly [identity: unknown, attribute: string])[]): void => {
    let shared = 0
    while (shared < open.length && open[shared] === wanted[shared]?.[0]) shared++
    lines.push(...open.splice(shared).map(() => '</g>'))
    for (const [identity, attribute] of wanted.slice(shared)) {
      open.push(identity)
      lines.push(`<g ${attribute}>`)
    }
  }
  const visit = (shape: Shape, pen: Pen): void => {
    const { fades, convex, concave } = flatten(pen.group)
    if (convex?.length === 0) return
    enter([
      ...fades.map((fade) => [fade, `opacity="${numbers(fade.opacity)}"`] as const),
      ...[...concave, ...(convex ? [convex] : [])].map((path) => [path, `clip-path="url(#${clipId(path)})"`] as const),
    ])
    lines.push(shapeMarkup(shape, pen, bitmapId))
  }
  walk(picture, rootPen(1, -1, width / 2, height / 2), visit, onceEach(onFault))
  enter([])

  const backdrop = element('rect', { width, height, ...paintAttributes('fill', background) })
  const defs = definitions.size > 0 ? element('defs', {}, [...definitions].join('\n')) : ''
  const content = [defs, backdrop, ...lines].filter(Boolean).join('\n')
  const frame = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: numbers(0, 0, width, height) }
  const style = { 'fill-rule': 'evenodd', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }
  return `${element('svg', { ...frame, ...style }, `\n${content}\n`)}\n`
}

function remembering<A>(compute: (key: A) => string): (key: A) => string {
  const known = new Map<A, string>()
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!
}

const bitmapAttributes = (bitmap: Bitmap): Attributes => ({
  width: bitmap.width,
  height: bitmap.height,
  'image-rendering': 'optimizeSpeed',
  style: 'image-rendering:pixelated',
  href: pngUrl(bitmap),
})

/** Where a shape goes and how faded it is. Text and images are flipped back, being made for a y axis that points down. */
const placement = ({ a, b, c, d, e, f, opacity }: Pen, xScale: number, yScale: number): Attributes => ({
  transform: `matrix(${numbers(a * xScale, b * xScale, c * yScale, d * yScale, e, f)})`,
  opacity: opacity < 1 ? opacity : undefined,
})

/** A centred box. As on a canvas, a negative size is the same as a positive one. */
function box(width: number, height: number): Attributes {
  const across = Math.abs(width)
  const down = Math.abs(height)
  return { x: -across / 2, y: -down / 2, width: across, height: down }
}

function shapeMarkup(shape: Shape, pen: Pen, bitmapId: (bitmap: Bitmap) => string): string {
  switch (shape.kind) {
    case 'blank':
      return ''
    case 'text':
      return textMarkup(shape, pen)
    case 'image':
      return element('image', {
        ...placement(pen, 1, -1),
        ...box(...shape.size),
        preserveAspectRatio: 'none',
        ...(shape.smooth ? {} : { style: 'image-rendering:pixelated' }),
        href: shape.url,
      })
    case 'bitmap':
    case 'bitmapSection': {
      const { width, height } = shape.bitmap
      const [x, y, w, h] = 'section' in shape ? [...shape.section.pos, ...shape.section.size] : [0, 0, width, height]
      if (width * height * w * h === 0) return ''
      const viewBox = numbers(Math.min(x, x + w), Math.min(y, y + h), Math.abs(w), Math.abs(h))
      const pixels = element('use', { href: `#${bitmapId(shape.bitmap)}` })
      return element('g', placement(pen, 1, -1), element('svg', { ...box(w, h), viewBox }, pixels))
    }
    default:
      return figureMarkup(shape, pen)
  }
}

function figureMarkup(figure: Figure, pen: Pen): string {
  if (figure.kind === 'line' && pen.lineWidth === undefined) {
    // Transformed here, a hairline shows even when a scale of 0 has flattened it.
    const d = pathData({ kind: 'line', path: figure.path.map((point) => transformPoint(pen, point)) })
    const paint = paintAttributes('stroke', { ...pen.color, a: pen.color.a * pen.opacity })
    return d && element('path', { fill: 'none', ...paint, 'vector-effect': 'non-scaling-stroke', d })
  }
  const d = pathData(figure)
  const paint = isStroked(figure)
    ? {
        fill: 'none',
        ...paintAttributes('stroke', pen.color),
        ...(pen.lineWidth === undefined
          ? { 'vector-effect': 'non-scaling-stroke' }
          : { 'stroke-width': pen.lineWidth }),
      }
    : paintAttributes('fill', pen.color)
  return d && element('path', { ...placement(pen, 1, 1), ...paint, d })
}

function textMarkup({ text, style }: Extract<Shape, { kind: 'text' }>, pen: Pen): string {
  const lines = linesOf(text)
  const first = firstBaseline(style, lines.length)
  const attributes = {
    ...placement(pen, textScale(style), -textScale(style)),
    ...paintAttributes('fill', pen.color),
    'font-family': cssFamilies(style, standardFonts),
    'font-size': fontSize,
    'font-weight': style.bold ? 'bold' : undefined,
    'font-style': style.italic ? 'italic' : undefined,
    'text-anchor': style.align === 'center' ? 'middle' : style.align === 'right' ? 'end' : undefined,
    'text-rendering': 'geometricPrecision',
    'xml:space': 'preserve',
    style: 'white-space:pre;font-kerning:none',
  }
  return lines
    .map((line, index) => element('text', { ...attributes, y: first + index * linePitch }, escapeXml(line)))
    .join('\n')
}
