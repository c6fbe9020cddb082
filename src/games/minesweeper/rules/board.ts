import { getCell, makeGrid, neighbours, type Cell, type Grid, type GridSize } from 'sheen'
import { checkOptions, orThrow, type BoardOptions, type FirstClick } from './options.js'

/** What the player sees in a cell. An open cell shows how many mines touch it. */
export type Square = 'closed' | 'flag' | 'hit' | number

/** What lies under a cell: a mine, or how many mines touch it. */
export type Ground = 'mine' | number

/** The hidden half of a board. Until the first dig there is only the means to make it. */
export type Field =
  | {
      readonly kind: 'unlaid'
      readonly firstClick: FirstClick
      readonly seed: number
      /** Why the last dig laid no mines, if a no-guess board could not be found. */
      readonly refusal?: string
    }
  | { readonly kind: 'laid'; readonly ground: Grid<Ground> }

/** A game of Minesweeper. The counts are kept up move by move, so that no rule has to search the whole board. */
export type Board = GridSize & {
  readonly mines: number
  readonly field: Field
  readonly squares: Grid<Square>
  readonly flags: number
  /** How many safe cells are still to be opened. */
  readonly safeLeft: number
  readonly exploded: boolean
}

/**
 * A closed board. Its mines are laid by the first dig, from the seed. Impossible options throw a sentence.
 * @example showBoard(newBoard({ width: 3, height: 2, mines: 1 }, 7)) // => '...\n...'
 */
export function newBoard(options: Partial<BoardOptions> = {}, seed = 0): Board {
  const { width, height, mines, firstClick } = orThrow(checkOptions(options))
  return closedBoard({ width, height }, mines, { kind: 'unlaid', firstClick, seed })
}

/** A closed board with mines in these cells, which must all differ. */
export const boardWithMines = (mines: readonly Cell[], size: GridSize): Board =>
  closedBoard(size, mines.length, fieldOf(mines, size))

function closedBoard({ width, height }: GridSize, mines: number, field: Field): Board {
  const squares = makeGrid<Square>(width, height, () => 'closed')
  return { width, height, mines, field, squares, flags: 0, safeLeft: width * height - mines, exploded: false }
}

/** Whether a game is still on, and if not, how it ended. */
export type Status = 'playing' | 'won' | 'lost'

/**
 * A game is won by opening every safe cell. Flags decide nothing.
 * @example status(dig([0, 0], newBoard({ width: 2, height: 1, mines: 1 }, 7))) // => 'won'
 */
export function status(board: Board): Status {
  if (board.exploded) return 'lost'
  return board.safeLeft === 0 ? 'won' : 'playing'
}

export const hasStarted = ({ width, height, mines, safeLeft, exploded }: Board): boolean =>
  exploded || safeLeft < width * height - mines

export const hasMine = (cell: Cell, { field }: Board): boolean =>
  field.kind === 'laid' && getCell(cell, field.ground) === 'mine'

/** The field with mines in these cells, and every other cell's number worked out. */
export function fieldOf(mines: readonly Cell[], size: GridSize): Field {
  const indexOf = ([column, row]: Cell): number => row * size.width + column
  const isMine = new Uint8Array(size.width * size.height)
  const touching = new Uint8Array(size.width * size.height)
  for (const mine of mines) {
    isMine[indexOf(mine)] = 1
    for (const cell of neighbours(mine, size)) touching[indexOf(cell)]!++
  }
  const groundAt = (cell: Cell): Ground => (isMine[indexOf(cell)] ? 'mine' : touching[indexOf(cell)]!)
  return { kind: 'laid', ground: makeGrid(size.width, size.height, groundAt) }
}
