import { isContainer } from '../contents.js'
import { childrenOf, GridRow, isGrid, wrapperName } from './children.js'
import { summaryOf } from './summary.js'

/** One place where two values differ. A side that lacks the place has `undefined`. */
export type Change = { readonly path: string; readonly before: unknown; readonly after: unknown }

/** Comparing stops after this many parts, so that no world can stall it. */
const maxWork = 3_000_000
/** How many differing children of one value are looked into. */
const maxDiffering = 10_000

const sortOf = (value: object): string =>
  wrapperName(value) ?? (isGrid(value) ? 'grid' : (value.constructor?.name ?? ''))

/** How to write the step from a value to one of its children. A grid's cell is written `[column, row]`. */
export function pathStep(parent: unknown, key: unknown): string {
  if (isGrid(parent)) return ''
  if (parent instanceof GridRow) return `[${String(key)}, ${parent.row}]`
  return typeof key === 'string' && !(parent instanceof Map) && /^[A-Za-z_$][\w$]*$/.test(key)
    ? `.${key}`
    : `[${summaryOf(key, 20)}]`
}

/** Up to `limit` places where two values differ, and whether that is all. Parts that they share are skipped unread. */
export function changesBetween(
  first: unknown,
  second: unknown,
  limit = 20,
): { readonly changes: readonly Change[]; readonly isComplete: boolean } {
  const changes: Change[] = []
  const pending: Change[] = [{ path: '', before: first, after: second }]
  const compared = new Map<object, object>()
  let work = 0
  let isComplete = true
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { path, before, after } = next
    if (Object.is(before, after)) continue
    if (changes.length >= limit || work > maxWork) return { changes, isComplete: false }
    if (!isContainer(before) || !isContainer(after) || sortOf(before) !== sortOf(after)) {
      changes.push(next)
      continue
    }
    if (compared.get(after) === before) continue
    compared.set(after, before)
    const [old, now] = [childrenOf(before), childrenOf(after)]
    const differing: Change[] = []
    const compare = (key: unknown): void => {
      const [was, is] = [old.has(key) ? old.get(key) : undefined, now.has(key) ? now.get(key) : undefined]
      if (Object.is(was, is)) return
      work += 10
      differing.push({ path: path + pathStep(after, key), before: was, after: is })
    }
    work += old.count + now.count
    for (let index = 0; index < now.count && differing.length < maxDiffering; index++) compare(now.keyAt(index))
    for (let index = 0; index < old.count && differing.length < maxDiffering; index++)
      if (!now.has(old.keyAt(index))) compare(old.keyAt(index))
    isComplete &&= differing.length < maxDiffering
    pending.push(...differing.reverse())
  }
  return { changes, isComplete }
}
