import type { Color } from '../../core/picture/color.js'
import type { Picture, TextStyle } from '../../core/picture/picture.js'
import type { Path, Point } from '../../core/geometry/point.js'

const samePoint = (p: Point | undefined, q: Point | undefined): boolean => p?.[0] === q?.[0] && p?.[1] === q?.[1]

/** Whether two paths have just the same points. */
export function samePath(a: Path, b: Path): boolean {
  if (a === b) return true
  if (a?.length !== b?.length) return false
  for (let index = 0; index < a.length; index++) if (!samePoint(a[index]!, b[index]!)) return false
  return true
}

export const sameColor = (p: Color, q: Color): boolean =>
  p === q || (p?.r === q?.r && p?.g === q?.g && p?.b === q?.b && p?.a === q?.a)

export const sameStyle = (a: TextStyle, b: TextStyle): boolean =>
  a === b ||
  (a.size === b.size &&
    a.align === b.align &&
    a.anchor === b.anchor &&
    a.bold === b.bold &&
    a.italic === b.italic &&
    a.font === b.font)

/** Whether two nodes say the same, whatever is inside them. Bitmaps are compared by identity. */
export function sameNode(a: Picture, other: Picture): boolean {
  const { kind } = a
  if (kind !== other?.kind) return false
  // TypeScript cannot see that the two now have one type, so each case says so.
  switch (kind) {
    case 'translate':
    case 'scale':
      return a.x === (other as typeof a).x && a.y === (other as typeof a).y
    case 'color':
      return sameColor(a.color, (other as typeof a).color)
    case 'gradient': {
      const { radial, from, to, colors } = other as typeof a
      const sameColors =
        a.colors?.length === colors?.length && a.colors?.every((stop, at) => sameColor(stop, colors[at]!))
      return a.radial === radial && samePoint(a.from, from) && samePoint(a.to, to) && sameColors
    }
    case 'pictures':
      return Array.isArray((other as typeof a).pictures)
    case 'rectangle':
      return a.width === (other as typeof a).width && a.height === (other as typeof a).height
    case 'text':
      return a.text === (other as typeof a).text && sameStyle(a.style, (other as typeof a).style)
    case 'polygon':
    case 'line':
    case 'clip':
      return samePath(a.path, (other as typeof a).path)
    case 'bitmap':
      return a.bitmap === (other as typeof a).bitmap
    case 'bitmapSection': {
      const { bitmap, section } = other as typeof a
      return a.bitmap === bitmap && samePoint(a.section.pos, section.pos) && samePoint(a.section.size, section.size)
    }
    case 'image':
      return (
        a.url === (other as typeof a).url &&
        a.smooth === (other as typeof a).smooth &&
        samePoint(a.section?.pos, (other as typeof a).section?.pos) &&
        samePoint(a.section?.size, (other as typeof a).section?.size) &&
        samePoint(a.size, (other as typeof a).size)
      )
    case 'thickCircle':
      return a.radius === (other as typeof a).radius && a.thickness === (other as typeof a).thickness
    default:
      // The rarer kinds hold only numbers.
      for (const key in a) if (key !== 'picture' && Reflect.get(a, key) !== Reflect.get(other, key)) return false
      return true
  }
}
