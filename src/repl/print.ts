import { isContainer, isTypedArray } from '../timeline/contents.js'
import { childrenOf, GridRow, isGrid, wrapperName } from '../timeline/inspect/children.js'
import { summaryOf } from '../timeline/inspect/summary.js'

/** How much of a value is printed. The rest is counted or summarised. */
const printLimits = { width: 100, depth: 6, children: 40, parts: 1200, lines: 200, characters: 20_000 } as const

/** How many more parts may be printed, and the containers that are open, by which a cycle is spotted. */
type Budget = { parts: number; readonly open: Set<object> }

/** A value as readable text, abridged if it is big. Text of several lines, such as a board, is printed as it is. */
export function printValue(value: unknown): string {
  if (typeof value === 'string') return abridgeText(value.includes('\n') ? value : JSON.stringify(value))
  return abridgeText(print(value, 0, { parts: printLimits.parts, open: new Set() }))
}

/** The start of a long text, and a count of what was left out. */
export function abridgeText(text: string): string {
  const kept = text.slice(0, printLimits.characters).split('\n').slice(0, printLimits.lines).join('\n')
  return kept.length < text.length ? `${kept}\n… ${text.length - kept.length} more characters` : text
}

function print(value: unknown, depth: number, budget: Budget): string {
  budget.parts--
  if (typeof value === 'number') return String(value)
  if (!isContainer(value)) return summaryOf(value, 200)
  if (value instanceof Error || value instanceof RegExp) return String(value)
  if (value instanceof Date) return `Date(${value.toJSON()})`
  if (value instanceof Promise) return 'Promise'
  if (budget.open.has(value)) return '(circular)'
  if (depth >= printLimits.depth || budget.parts <= 0 || (isGame(value) && depth > 0)) return summaryOf(value, 40)
  if (wrapperName(value) === 'none') return 'none'

  budget.open.add(value)
  const parts = printChildren(value, depth, budget)
  budget.open.delete(value)
  return wrapperName(value) ? `${wrapperName(value)}(${parts.join(', ')})` : layOut(value, parts, depth)
}

const isGame = (value: object): boolean => 'render' in value && 'init' in value

const isList = (value: object): boolean =>
  Array.isArray(value) || isTypedArray(value) || isGrid(value) || value instanceof GridRow

function printChildren(value: object, depth: number, budget: Budget): readonly string[] {
  const children = childrenOf(value)
  const hasLabels = !isList(value) && !(value instanceof Set) && !wrapperName(value)
  // Each child leaves some of the budget to the rest, so that one huge field does not hide its neighbours.
  const spare = hasLabels ? Math.floor(budget.parts / 3) : 0
  const parts: string[] = []
  while (parts.length < Math.min(children.count, printLimits.children) && (hasLabels || budget.parts > 0)) {
    const key = children.keyAt(parts.length)
    const kept = Math.min(spare, Math.floor(budget.parts / 2))
    budget.parts -= kept
    parts.push((hasLabels ? labelFor(key, value) : '') + print(children.get(key), depth + 1, budget))
    budget.parts += kept
  }
  return parts.length < children.count ? [...parts, `… ${children.count - parts.length} more`] : parts
}

function labelFor(key: unknown, parent: object): string {
  if (parent instanceof Map) return `${summaryOf(key, 40)} => `
  return `${/^[\w$]{1,60}$/.test(String(key)) ? String(key) : summaryOf(key, 60)}: `
}

function nameOf(value: object): string {
  if (isGrid(value)) return `${summaryOf(value)} `
  if (value instanceof Map || value instanceof Set) return `${value instanceof Map ? 'Map' : 'Set'}(${value.size}) `
  return isTypedArray(value) ? `${value.constructor.name}(${value.length}) ` : ''
}

/** On one line if that fits. Otherwise a part to a line, but short items of a list share their lines. */
function layOut(value: object, parts: readonly string[], depth: number): string {
  const [open, close, gap] = isList(value) ? ['[', ']', ''] : ['{', '}', parts.length > 0 ? ' ' : '']
  const room = printLimits.width - 2 * depth
  const oneLine = nameOf(value) + open + gap + parts.join(', ') + gap + close
  const isRows = isGrid(value) && parts.length > 1
  if (!isRows && oneLine.length <= room && !oneLine.includes('\n')) return oneLine

  const sharesLines = isList(value) && !isRows && parts.every((part) => part.length <= 20 && !part.includes('\n'))
  const lines: string[] = []
  for (const part of parts) {
    if (sharesLines && lines.length > 0 && lines.at(-1)!.length + part.length + 4 < room)
      lines.push(`${lines.pop()} ${part},`)
    else lines.push(`${part},`)
  }
  return `${nameOf(value)}${open}\n${lines.join('\n').replace(/^/gm, '  ')}\n${close}`
}
