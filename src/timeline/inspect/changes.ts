import type { Grid } from '../../core/board/grid.js'
import { isContainer } from '../contents.js'
import { childrenOf, GridRow, isGrid, wrapperName } from './children.js'
import { summaryOf } from './summary.js'

/** One place where two values differ. A side that lacks the place has `undefined`. */
export type Change = { readonly path: string; readonly before: unknown; readonly after: unknown }

/** Comparing stops after this many parts, so that no world can stall it. */
const maxWork = 1_500_000
/** How many differing children of one value are looked into. */
const maxDiffering = 10_000

const sortOf = (value: object): string =>
  wrapperName(value) ?? (isGrid(value) ? 'grid' : (value.constructor?.name ?? ''))

/** How to write the step from a value to one of its children. A grid's cell is written `[column, row]`. */
function pathStep(parent: unknown, key: unknown): string {
  if (isGrid(parent)) return ''
  if (parent instanceof GridRow) return `[${String(key)}, ${parent.row}]`
  return typeof key === 'string' && !(parent instanceof Map) && /^[A-Za-z_$][\w$]*$/.test(key)
    ? `.${key}`
    : `[${summaryOf(key, 20)}]`
}

type Pair = readonly [key: unknown, before: unknown, after: unknown]

function* pairedChildren(before: object, after: object): Generator<Pair> {
  const old = childrenOf(before)
  const now = childrenOf(after)
  for (let index = 0; index < now.count; index++) {
    const key = now.keyAt(index)
    yield [key, old.has(key) ? old.get(key) : undefined, now.get(key)]
  }
  for (let index = 0; index < old.count; index++) {
    const key = old.keyAt(index)
    if (!now.has(key)) yield [key, old.get(key), undefined]
  }
}

/** The cells that differ between two grids of one size, each keyed by its path. Pages that they share are not read. */
function* cellsOnChangedPages(before: Grid<unknown>, after: Grid<unknown>): Generator<Pair> {
  const oldPages = before.books.flat()
  let first = 0
  for (const [number, page] of after.books.flat().entries()) {
    const oldPage = oldPages[number]!
    for (let at = 0; page !== oldPage && at < page.length; at++) {
      if (page[at] !== oldPage[at])
        yield [`[${(first + at) % after.width}, ${Math.floor((first + at) / after.width)}]`, oldPage[at], page[at]]
    }
    first += page.length
  }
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
    const differing: Change[] = []
    const isSameGrid = isGrid(before) && isGrid(after) && before.width === after.width && before.height === after.height
    for (const [key, was, is] of isSameGrid ? cellsOnChangedPages(before, after) : pairedChildren(before, after)) {
      if (++work > maxWork || differing.length >= maxDiffering) break
      if (!Object.is(was, is))
        differing.push({ path: path + (isSameGrid ? String(key) : pathStep(after, key)), before: was, after: is })
    }
    isComplete &&= differing.length < maxDiffering && work <= maxWork
    pending.push(...differing.reverse())
  }
  return { changes, isComplete }
}
