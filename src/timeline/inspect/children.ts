import { getCell, type Grid } from '../../core/board/grid.js'
import { isContainer, isTypedArray } from '../contents.js'

/** What a value holds, as a person would list it. Nothing is read until it is asked for. */
type Children = {
  readonly count: number
  keyAt(index: number): unknown
  has(key: unknown): boolean
  get(key: unknown): unknown
}

/** One row of a grid. Grids are shown as rows of cells, not as the pages they are stored in. */
export class GridRow {
  readonly grid: Grid<unknown>
  readonly row: number

  constructor(grid: Grid<unknown>, row: number) {
    this.grid = grid
    this.row = row
  }
}

/** Whether a value is one of Sheen's grids. */
export const isGrid = (value: unknown): value is Grid<unknown> =>
  isContainer(value) && 'books' in value && Reflect.get(value, 'kind') === 'grid'

const numbered = (count: number, valueAt: (index: number) => unknown): Children => ({
  count,
  keyAt: (index) => index,
  has: (key) => typeof key === 'number' && key < count,
  get: (key) => valueAt(Number(key)),
})

const keyed = (keys: readonly unknown[], lookup: Pick<Children, 'has' | 'get'>): Children => ({
  count: keys.length,
  keyAt: (index) => keys[index],
  has: (key) => lookup.has(key),
  get: (key) => lookup.get(key),
})

/** The children of any value. A number or a string has none. */
export function childrenOf(value: unknown): Children {
  if (!isContainer(value)) return numbered(0, () => undefined)
  if (Array.isArray(value) || isTypedArray(value)) return numbered(value.length, (index) => value[index])
  if (isGrid(value)) return numbered(value.height, (row) => new GridRow(value, row))
  if (value instanceof GridRow) return numbered(value.grid.width, (column) => getCell([column, value.row], value.grid))
  if (value instanceof Map) return keyed([...value.keys()], value)
  if (value instanceof Set) return keyed([...value], { has: (key) => value.has(key), get: (key) => key })
  const keys = Object.keys(value).filter((key) => key !== '_tag' || wrapperName(value) === undefined)
  return keyed(keys, { has: (key) => Object.hasOwn(value, String(key)), get: (key) => Reflect.get(value, String(key)) })
}

/** `some`, `none`, `left` or `right`, for the values of `Option` and `Either`. */
export function wrapperName(value: object): string | undefined {
  const tag: unknown = Reflect.get(value, '_tag')
  return tag === 'Some' || tag === 'None' || tag === 'Left' || tag === 'Right' ? tag.toLowerCase() : undefined
}
