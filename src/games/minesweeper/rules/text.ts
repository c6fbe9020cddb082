import * as E from 'fp-ts/lib/Either.js'
import { gridRows, type Cell, type Grid } from 'sheen'
import { boardWithMines, type Board, type Square } from './board.js'
import { readRows, type RowFormat } from './rows.js'

/**
 * The player's view, one line for each row: `.` closed, `F` a flag, `0` to `8` open, `*` a mine that was hit.
 * @example showBoard(newBoard({ width: 3, height: 1, mines: 1 }, 7)) // => '...'
 */
export const showBoard = (board: Board): string => showGrid(symbolOf, board.squares)

/** The character for one square of the player's view. */
export function symbolOf(square: Square): string {
  if (typeof square === 'number') return '012345678'[square]!
  return square === 'closed' ? '.' : square === 'flag' ? 'F' : '*'
}

/**
 * Where the mines are: `*` a mine, `.` safe. Before the first dig there are none.
 * @example showMines(dig([0, 0], newBoard({ width: 3, height: 1, mines: 1 }, 7))) // => '..*'
 */
export const showMines = ({ field, squares }: Board): string =>
  field.kind === 'laid'
    ? showGrid((ground) => (ground === 'mine' ? '*' : '.'), field.ground)
    : showGrid(() => '.', squares)

/** Builds each line from character codes in one go, which is several times quicker than adding strings. */
function showGrid<A>(symbol: (value: A) => string, grid: Grid<A>): string {
  const codes = Array.from({ length: grid.width }, () => 0)
  const lines = gridRows(grid).map((row) => {
    for (let column = 0; column < row.length; column++) codes[column] = symbol(row[column]!).charCodeAt(0)
    return String.fromCharCode(...codes)
  })
  return lines.join('\n')
}

const minesFormat: RowFormat = { subject: 'board', stranger: /[^*.]/u, legend: '* for a mine and . for a safe cell' }

/**
 * A closed board from the text that `showMines` writes, or a sentence about what is wrong with it.
 * @example parseBoard('..*\n...')._tag // => 'Right'
 */
export function parseBoard(text: string): E.Either<string, Board> {
  const read = readRows(minesFormat, text)
  if (E.isLeft(read)) return read
  const rows = read.right
  const size = { width: rows[0]!.length, height: rows.length }
  const mines: Cell[] = []
  rows.forEach((line, row) => {
    for (let column = 0; column < size.width; column++) if (line[column] === '*') mines.push([column, row])
  })
  return mines.length === size.width * size.height
    ? E.left('The board is all mines; make at least one cell safe with a dot.')
    : E.right(boardWithMines(mines, size))
}
