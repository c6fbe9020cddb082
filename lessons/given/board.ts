// The board and what the player can see on it. From lesson 4.

/** The board is this many cells wide, and as many tall. */
export const size = 9
export const mineCount = 10

/**
 * A place on the board.
 * [0, 0] is the bottom left cell, and [8, 8] the top right.
 */
export type Cell = readonly [x: number, y: number]

/** What the player can see in a cell. A closed cell has no mark. */
export type Mark =
  | { readonly kind: 'open'; readonly count: number }
  | { readonly kind: 'flag' }
  | { readonly kind: 'boom' }

/** The marks, each under the key of its cell. */
export type Field = ReadonlyMap<string, Mark>

/**
 * A cell as text, such as "3,4".
 * Maps and sets need this, because to them no two arrays are the same.
 */
export const keyOf = ([x, y]: Cell): string => `${x},${y}`

/** Every cell of the board, once each. */
export function allCells(): readonly Cell[] {
  const cells: Cell[] = []
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) cells.push([x, y])
  return cells
}

/** A cell's mark, or `undefined` if it is closed. */
export const markAt = (cell: Cell, field: Field): Mark | undefined =>
  field.get(keyOf(cell))

/** A new field, in which a cell has a mark. The old field stays as it was. */
export const withMark = (cell: Cell, mark: Mark, field: Field): Field =>
  new Map(field).set(keyOf(cell), mark)

/** A new field, in which a cell is closed. */
export const withoutMark = (cell: Cell, field: Field): Field =>
  new Map([...field].filter(([key]) => key !== keyOf(cell)))
