import { isContainer } from '../contents.js'
import { childrenOf, GridRow, isGrid, wrapperName } from './children.js'

const maxDepth = 3

/** A value on one line of about `width` characters, however big or deep it is. */
export const summaryOf = (value: unknown, width = 60): string => summarise(value, width, 0)

function summarise(value: unknown, width: number, depth: number): string {
  if (typeof value === 'string')
    return JSON.stringify(value.length > width ? `${value.slice(0, Math.max(width, 8))}…` : value)
  if (typeof value === 'bigint') return `${value}n`
  if (typeof value === 'function') return `function ${value.name}`.trim()
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(7)))
  if (!isContainer(value)) return String(value)
  if (isGrid(value)) return `Grid ${value.width}×${value.height}`

  const wrapper = wrapperName(value)
  if (wrapper === 'none') return 'none'
  const children = childrenOf(value)
  const isList = Array.isArray(value) || value instanceof GridRow || ArrayBuffer.isView(value)
  const hasLabels = !wrapper && !isList && !(value instanceof Set)
  const parts: string[] = []
  let room = width
  // A point is shown whole, even where there is no room for it.
  const isShort = isList && children.count <= 3
  while (parts.length < children.count && (room > 0 || isShort) && depth < maxDepth) {
    const key = children.keyAt(parts.length)
    const label = hasLabels ? labelFor(key, value, depth) : ''
    parts.push(label + summarise(children.get(key), wrapper ? room : room / 2, depth + 1))
    room -= parts.at(-1)!.length + 2
  }
  if (parts.length < children.count)
    parts.push(isList && parts.length > 0 ? `… ${children.count - parts.length} more` : '…')
  const inside = parts.join(', ')
  if (wrapper) return `${wrapper}(${inside})`
  if (isList) return `[${inside}]`
  const name = value instanceof Map ? `Map(${value.size}) ` : value instanceof Set ? `Set(${value.size}) ` : ''
  return inside === '' ? `${name}{}` : `${name}{ ${inside} }`
}

const labelFor = (key: unknown, parent: object, depth: number): string =>
  parent instanceof Map ? `${summarise(key, 20, depth + 1)} => ` : `${String(key).slice(0, 40)}: `
