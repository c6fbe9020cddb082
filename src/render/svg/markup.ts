import type { Color } from '../../core/picture/color.js'
import { cssColor, toByte } from '../css.js'
import { trace, type Figure } from '../outline.js'
import type { Matrix } from '../pen.js'

/** Text that is safe in an element or an attribute. What XML cannot hold at all is replaced. */
export const escapeXml = (content: string): string =>
  content.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')

/** Numbers with as many digits as a browser keeps. */
export const numbers = (...values: number[]): string =>
  values.map((value) => (Math.abs(value) < 1e-12 ? 0 : Number(value.toPrecision(7)))).join(' ')

export const matrixText = ({ a, b, c, d, e, f }: Matrix): string => `matrix(${numbers(a, b, c, d, e, f)})`

export type Attributes = Readonly<Record<string, string | number | undefined>>

/** An element. Attributes are escaped here; the content must be markup already. */
export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? numbers(value) : escapeXml(String(value))}"`)
    .join('')
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`
}

/** A colour as SVG 1.1 wants it, with its alpha apart. */
export const paintAttributes = (use: 'fill' | 'stroke', color: Color): Attributes => ({
  [use]: cssColor(color).slice(0, 7),
  [`${use}-opacity`]: toByte(color.a) < 255 ? toByte(color.a) / 255 : undefined,
})

/** A figure's outline as the `d` of a path. */
export function pathData(figure: Figure): string {
  const commands: string[] = []
  const lineTo = (x: number, y: number): unknown => commands.push((commands.length > 0 ? 'L' : 'M') + numbers(x, y))
  trace(figure, {
    moveTo: (x, y) => commands.push(`M${numbers(x, y)}`),
    lineTo,
    arc(x, y, radius, from, to, backwards) {
      const at = (angle: number): [number, number] => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]
      lineTo(...at(from))
      // An SVG arc is given by its ends, which fix its centre well only if it is short.
      const pieces = radius > 0 ? Math.ceil(Math.abs(to - from) / (Math.PI / 2) - 1e-9) : 0
      for (let piece = 1; piece <= pieces; piece++) {
        const end = at(from + ((to - from) * piece) / pieces)
        commands.push(`A${numbers(radius, radius, 0, 0, backwards ? 0 : 1, ...end)}`)
      }
    },
  })
  return commands.join('')
}

/** An id made from what it names, so that several SVGs can share a page. */
export function idOf(content: string): string {
  let first = 0x811c9dc5
  let second = content.length
  for (let at = 0; at < content.length; at++) {
    first = Math.imul(first ^ content.charCodeAt(at), 0x01000193)
    second = Math.imul(second ^ first, 0x5bd1e995) ^ (second >>> 15)
  }
  return `s${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`
}
