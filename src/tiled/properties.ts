import { jsonFault } from '../core/decode/json-fault.js'
import type { Json } from '../core/decode/json.js'
import { hex, type Color } from '../core/picture/color.js'
import type { MapProperties } from '../kit/maps/tile-map.js'
import { quoted } from './files.js'
import { propertyCodec, type RawProperty } from './format.js'

/** Tiled writes a colour's alpha first, and CSS last. */
const cssOrder = (code: string): string => code.replace(/^#?([\da-f]{2})([\da-f]{6})$/i, '#$2$1')

export const colorOf = (code: string): Color => hex(cssOrder(code))

export function propertiesOf(list: readonly RawProperty[] = []): MapProperties {
  return Object.fromEntries(
    list.map((property) => {
      const { name = '', value = null } = property
      const fault = jsonFault(`The property ${quoted(name)}`, value)
      if (fault) throw new Error(`${fault}.`)
      return [name, valueOf(property)]
    }),
  )
}

function valueOf({ type, value = null }: RawProperty): Json {
  if (type === 'color' && typeof value === 'string') return cssOrder(value)
  if (type === 'list' && Array.isArray(value))
    return value.map((item) => (propertyCodec.is(item) ? valueOf(item) : item))
  return value as Json
}
