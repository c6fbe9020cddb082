import { isContainer, isTypedArray } from '../../timeline/contents.js'
import { wrapperName } from '../../timeline/inspect/children.js'

const maxDepth = 100

/** Text that could be taken for another kind of value. */
const looksUnquoted = /^(-?[\d.]+|NaN|true|false|null|undefined|)$/

/**
 * A value as one would type it. Equal values give the same text: fields, and the items of a `Map` or a `Set`, are put
 * in order, and numbers are rounded to six places.
 * @example show({ y: 0.1 + 0.2, x: new Set([2, 1]) }) // => '{ x: Set { 1, 2 }, y: 0.3 }'
 */
export const show = (value: unknown): string =>
  typeof value === 'string' && !looksUnquoted.test(value) ? value : write(value, [])

/** `outer` holds the containers that the value is in. */
function write(value: unknown, outer: readonly object[]): string {
  // Two right answers may differ in their last bits, or in the sign of zero.
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Math.round(value * 1e6) / 1e6)
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return 'a function'
  if (!isContainer(value) || value instanceof Error || value instanceof RegExp) return String(value)
  if (value instanceof Date) return `Date(${value.getTime()})`
  if (outer.includes(value)) return '(circular)'
  if (outer.length === maxDepth)
    throw new Error(`A value is nested over ${maxDepth} deep, which is too deep to compare.`)

  const inside = [...outer, value]
  const part = (inner: unknown): string => write(inner, inside)
  if (Array.isArray(value) || isTypedArray(value)) return `[${Array.from(value, part).join(', ')}]`
  if (value instanceof Set) return `Set ${inBraces([...value].map(part))}`
  if (value instanceof Map) return `Map ${inBraces([...value].map(([key, item]) => `${part(key)} => ${part(item)}`))}`

  const wrapper = wrapperName(value)
  const fields = Object.entries(value).filter(([name, field]) => field !== undefined && !(wrapper && name === '_tag'))
  if (wrapper) return wrapper === 'none' ? wrapper : `${wrapper}(${fields.map(([, field]) => part(field)).join(', ')})`
  return inBraces(fields.map(([name, field]) => `${/^[\w$]+$/.test(name) ? name : part(name)}: ${part(field)}`))
}

const inBraces = (parts: string[]): string => (parts.length > 0 ? `{ ${parts.sort().join(', ')} }` : '{}')
