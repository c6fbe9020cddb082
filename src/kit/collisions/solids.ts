import { cellCenter, clamp, getCell, type Bounds, type Cell, type Grid, type Path, type Point } from 'sheen'
import { along, areaAt, areaOf, areasMeet, sweptArea, type Body } from './body.js'

/** A body that is in the way. With `oneWay` it is a platform, which stops only what comes down on its top. */
export type Solid = Body & { readonly oneWay?: boolean }

/**
 * What is in the way: a function that gives the solids in an area, or a list of solids and such functions. A function
 * may give more than was asked for.
 */
export type Solids<S extends Solid = Solid> =
  ((area: Bounds) => readonly S[]) | readonly (S | ((area: Bounds) => readonly S[]))[]

/** The type of the solids in some `Solids`, so that a list may mix several. */
export type SolidIn<T> = Solid &
  (T extends readonly (infer Item)[]
    ? Item extends (area: Bounds) => readonly (infer S)[]
      ? S
      : Item
    : T extends (area: Bounds) => readonly (infer S)[]
      ? S
      : never)

/** The solids without the body's own record, or a copy of it, so that each of a crowd can move among the whole crowd. */
export function without(body: Body, solids: Solids): Solids {
  const isOther = (item: Solid | ((area: Bounds) => unknown)): boolean =>
    typeof item === 'function' || item?.at !== body.at
  return typeof solids === 'function' || solids.every(isOther) ? solids : solids.filter(isOther)
}

/** The solids that are in an area at some moment between two times, in seconds from now. */
export function solidsIn(area: Bounds, from: number, until: number, solids: Solids): readonly Solid[] {
  const found: Solid[] = []
  const consider = (solid: Solid): void => {
    let covered = areaOf(solid)
    if (solid.velocity) {
      const [x, y] = solid.velocity
      const start = areaAt(along(solid.at, from, solid.velocity), solid)
      covered = sweptArea(start, [(until - from) * x, (until - from) * y])
    }
    if (areasMeet(area, covered)) found.push(solid)
  }
  for (const item of typeof solids === 'function' ? [solids] : solids) {
    if (typeof item === 'function') item(area).forEach(consider)
    else consider(item)
  }
  return found
}

/** Whether a tile is solid all over, or else how: as a platform, or within `corners` measured from its centre. */
type Solidity = boolean | undefined | { readonly oneWay?: boolean; readonly corners?: Path }

/**
 * The solids of a level that is rows of text or a `Grid`, centred on the origin as `cellCenter` lays it out. Only the
 * cells near a body are ever looked at. Each solid tells its `cell` and the `tile` there.
 * @example const walls = gridSolids(['#..#', '#==#'], 16, (tile) => (tile === '=' ? { oneWay: true } : tile === '#'))
 */
export function gridSolids<A = string>(
  level: Grid<A> | readonly string[],
  pitch: number,
  solidity: (tile: NoInfer<A>, cell: Cell) => Solidity,
): (area: Bounds) => readonly (Solid & { readonly cell: Cell; readonly tile: A })[] {
  if (!(pitch > 0 && pitch < Infinity)) throw new Error(`Tiles cannot be ${pitch} wide; give a number above 0.`)
  // A line ending that is left on a row would be a tile, and only on machines whose files have it.
  if (typeof level === 'string' || (!('kind' in level) && level.some((row) => /[\r\n]/.test(row))))
    throw new Error('A level is a list of rows with no line endings; write text.trimEnd().split(/\\r\\n?|\\n/).')
  const rows = 'kind' in level ? [] : level.map((row) => [...row] as A[])
  const width = 'kind' in level ? level.width : rows.reduce((most, row) => Math.max(most, row.length), 0)
  const height = 'kind' in level ? level.height : rows.length
  const size: Point = [pitch, pitch]
  return ({ left, right, bottom, top }) => {
    const found = []
    const lastRow = Math.min(height - 1, Math.floor(height / 2 - bottom / pitch))
    const lastColumn = Math.min(width - 1, Math.floor(width / 2 + right / pitch))
    for (let row = clamp(0, height, Math.floor(height / 2 - top / pitch)); row <= lastRow; row++) {
      for (let column = clamp(0, width, Math.floor(width / 2 + left / pitch)); column <= lastColumn; column++) {
        if (!('kind' in level) && column >= rows[row]!.length) break
        const cell: Cell = [column, row]
        const tile = 'kind' in level ? getCell(cell, level) : rows[row]![column]!
        const how = solidity(tile, cell)
        if (!how) continue
        const { oneWay = false, corners } = how === true ? {} : how
        const at = cellCenter(cell, { width, height, pitch })
        found.push(corners ? { at, corners, oneWay, cell, tile } : { at, size, oneWay, cell, tile })
      }
    }
    return found
  }
}
