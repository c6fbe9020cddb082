import { entryIn } from '../../core/collections.js'
import type { Bitmap } from '../../core/picture/picture.js'
import type { Path } from '../../core/geometry/point.js'
import { cssColor, familyOfFile, toByte } from '../css.js'
import { compose, inverseOf } from '../matrix.js'
import type { Gradient, Matrix } from '../pen.js'
import { element, escapeXml, idOf, matrixText, pathData, type Attributes } from './markup.js'
import { pngUrl } from './png-url.js'

/** What an SVG says once and then refers to. Most of these give an id. */
export type Definitions = {
  clip(path: Path): string
  bitmap(bitmap: Bitmap): string
  /** An image file, at its own size or else stretched over a square 1 wide. */
  image(url: string, smooth: boolean, isOwnSize: boolean): string
  /** A gradient, for a shape that is drawn under a transform. */
  gradient(gradient: Gradient, matrix: Matrix): string
  font(url: string): void
  markup(): string
}

function remembering<A, B>(compute: (key: A) => B): (key: A) => B {
  const known = new Map<A, B>()
  return (key) => entryIn(known, key, () => compute(key))
}

const pixelated: Attributes = { 'image-rendering': 'optimizeSpeed', style: 'image-rendering:pixelated' }

export function createDefinitions(addressOf: (kind: 'image' | 'font', url: string) => string): Definitions {
  const elements = new Set<string>()
  function define(name: string, attributes: Attributes, content?: string): string {
    const id = idOf(element(name, attributes, content))
    elements.add(element(name, { id, ...attributes }, content))
    return id
  }

  const imageForms = remembering((url: string) => ({ href: addressOf('image', url), ids: new Map<string, string>() }))

  return {
    clip: remembering((path: Path) =>
      define('clipPath', {}, element('path', { d: pathData({ kind: 'polygon', path }), 'clip-rule': 'evenodd' })),
    ),
    bitmap: remembering((bitmap: Bitmap) =>
      define('image', { width: bitmap.width, height: bitmap.height, ...pixelated, href: pngUrl(bitmap) }),
    ),
    image(url, smooth, isOwnSize) {
      const { href, ids } = imageForms(url)
      const form = `${smooth} ${isOwnSize}`
      const size = isOwnSize ? {} : { width: 1, height: 1, preserveAspectRatio: 'none' }
      if (!ids.has(form)) ids.set(form, define('image', { ...size, ...(smooth ? {} : pixelated), href }))
      return ids.get(form)!
    },
    gradient({ node: { radial, from, to, colors }, matrix: own }, matrix) {
      const stops = colors.map((color, index) =>
        element('stop', {
          offset: index / (colors.length - 1) || 0,
          'stop-color': cssColor(color).slice(0, 7),
          'stop-opacity': toByte(color.a) / 255,
        }),
      )
      const place = radial
        ? { cx: from[0], cy: from[1], r: Math.hypot(to[0] - from[0], to[1] - from[1]) }
        : { x1: from[0], y1: from[1], x2: to[0], y2: to[1] }
      const units = { gradientUnits: 'userSpaceOnUse', gradientTransform: matrixText(compose(inverseOf(matrix), own)) }
      return define(radial ? 'radialGradient' : 'linearGradient', { ...place, ...units }, stops.join(''))
    },
    font: remembering((url: string) => {
      const address = addressOf('font', url).replace(/["\\\p{Cc}]/gu, encodeURIComponent)
      return elements.add(
        element('style', {}, escapeXml(`@font-face{font-family:${familyOfFile(url)};src:url("${address}")}`)),
      )
    }),
    markup: () => (elements.size > 0 ? element('defs', {}, [...elements].join('\n')) : ''),
  }
}
