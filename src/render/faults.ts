import type { Color } from '../core/picture/color.js'
import type { Picture } from '../core/picture/picture.js'
import type { Path } from '../core/geometry/point.js'

const finite = Number.isFinite
const finiteColor = (color: Color | undefined): boolean => finite(color && color.r + color.g + color.b + color.a)
const finitePath = (path: Path): boolean => path?.every?.((point) => finite(point?.[0]) && finite(point[1]))

/** Whether a node's own numbers are all finite. Throws if it is not a picture at all. */
export function isSound(node: Picture): boolean {
  switch (node?.kind) {
    case 'translate':
    case 'scale':
      return finite(node.x) && finite(node.y)
    case 'color':
      return finiteColor(node.color)
    case 'gradient':
      return finitePath([node.from, node.to]) && finiteColor(node.colors?.[0]) && node.colors.every(finiteColor)
    case 'rectangle':
      return finite(node.width) && finite(node.height)
    case 'roundedRectangle':
      return finite(node.width + node.height + node.radius)
    case 'thickCircle':
      return finite(node.radius + node.thickness)
    case 'circle':
      return finite(node.radius)
    case 'arc':
      return finite(node.from + node.to + node.radius)
    case 'thickArc':
      return finite(node.from + node.to + node.radius + node.thickness)
    case 'polygon':
    case 'line':
    case 'clip':
      return finitePath(node.path)
    case 'rotate':
      return finite(node.degrees)
    case 'lineWidth':
      return finite(node.width)
    case 'opacity':
      return finite(node.opacity)
    case 'text':
      return finite(node.style.size ?? 0)
    case 'image':
      return finitePath(node.section ? [node.size, node.section.pos, node.section.size] : [node.size])
    case 'bitmapSection':
      return finitePath([node.section.pos, node.section.size])
    case 'bitmap':
    case 'blank':
      return true
    case 'pictures':
      if (Array.isArray(node.pictures)) return true
      throw new Error('pictures takes one list; write pictures([a, b]).')
  }
  throw new Error(notAPicture(node))
}

function notAPicture(value: unknown): string {
  const [found, advice] = Array.isArray(value)
    ? ['a list', 'wrap it in pictures(…)']
    : typeof value === 'function'
      ? ['a function', 'its last argument is missing, or is from a function with no return']
      : [value && typeof value === 'object' ? 'another object' : String(value), 'return a picture, or blank']
  return `Expected a picture but found ${found}; ${advice}.`
}

/** Says that a node has a bad number, and names the first shape that is lost with it. */
export function faultIn(node: Picture, culprit: string = node.kind): string {
  let shape = node
  for (let inner: Picture | undefined = node; inner?.kind;) {
    shape = inner
    inner = 'picture' in shape ? shape.picture : 'pictures' in shape ? shape.pictures[0] : undefined
  }
  const name = shape.kind === 'thickCircle' ? 'circleSolid or thickCircle' : shape.kind
  const place = culprit === shape.kind ? 'it' : `its ${culprit}`
  const fault =
    node.kind === 'color' && node.color?.r === undefined
      ? "is not a colour; use one such as red or hex('#f80')"
      : 'has NaN, Infinity or another value where a number belongs; check its arguments'
  return `The ${name} is not drawn: ${place} ${fault}.`
}

/** Passes each sentence on only the first time. */
export function onceEach(report: (sentence: string) => void = console.warn): (sentence: string) => void {
  const said = new Set<string>()
  const maxSentences = 1000
  return (sentence) => {
    if (said.has(sentence) || said.size >= maxSentences) return
    said.add(sentence)
    report(sentence)
  }
}
