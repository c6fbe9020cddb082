import * as E from 'fp-ts/lib/Either.js'
import { gridRows, tidyLines, type Cell, type Grid } from 'sheen'
import { boardWithMines, type Board, type Square } from './board.js'
import { maxSide } from './options.js'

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

const minesFormat: RowFormat = {
  subject: 'board',
  stranger: /[^*.0]/u,
  legend: '* for a mine and . or 0 for a safe cell',
}

/**
 * A closed board from the text that `showMines` writes, or a sentence about what is wrong with it.
 * @example parseBoard('..*\n...')._tag // => 'Right'
 */
export function parseBoard(text: string): E.Either<string, Board> {
  const read = readRows(minesFormat, text)
  if (E.isLeft(read)) return read
  const { rows, total } = read.right
  if (['.', '0'].every((symbol) => rows.some((row) => row.includes(symbol)))) {
    return E.left(
      'The board has both . and 0, as a position does; use just one for safe cells, or analyse it as a position.',
    )
  }
  const size = { width: rows[0]!.length, height: rows.length }
  const mines: Cell[] = []
  rows.forEach((line, row) => {
    for (let column = 0; column < size.width; column++) if (line[column] === '*') mines.push([column, row])
  })
  if (total !== undefined && total !== mines.length) {
    return E.left(
      `The board's header gives ${total} mines but its rows have ${mines.length}; correct it or leave it out.`,
    )
  }
  return mines.length === size.width * size.height
    ? E.left('The board is all mines; make at least one cell safe with a dot.')
    : E.right(boardWithMines(mines, size))
}

/** One kind of text with a line for each row and a character for each cell. */
export type RowFormat = {
  readonly subject: string
  /** Matches a character that has no meaning here. */
  readonly stranger: RegExp
  /** Completes the words "use only". */
  readonly legend: string
}

/** Room for the largest board with a space after every cell, twice over. */
export const maxTextLength = 4 * maxSide * maxSide

/** Rows of one length, and the total of mines if a header gave it. */
type Rows = { readonly rows: readonly string[]; readonly total?: number }

/** Other programs begin with the width, the height and the mines, as in `30x16x99`. */
const headerPattern = /^(\d+)[x×](\d+)(?:[x×/](\d+))?$/i

export const binaryAdvice = 'Sheen reads only text and MBF boards, so save the board as one of those'

/** The rows of a text, after any header. Blank lines and spaces mean nothing. */
export function readRows(format: RowFormat, text: string): E.Either<string, Rows> {
  const { subject, stranger, legend } = format
  const tooLarge = E.left(`The ${subject} is too large; it may have at most ${maxSide} rows of ${maxSide} cells.`)
  if (typeof text !== 'string') return E.left(`The ${subject} is not text; give one line for each row.`)
  if (text.length > maxTextLength) return tooLarge
  if (text.includes('\0')) {
    // Text in UTF-16 has zero bytes too, but no other control characters.
    return /[^\P{Cc}\0\s]/u.test(text)
      ? E.left(`The ${subject} is binary data, such as a replay or a picture; ${binaryAdvice}.`)
      : E.left(`The ${subject} is not plain UTF-8 text; save it as UTF-8 and try again.`)
  }

  const lines = tidyLines(text).map(({ number, text: row }) => ({ number, row: row.replace(/\s/g, '') }))
  const [header, width, height, total] = headerPattern.exec(lines[0]?.row ?? '') ?? []
  if (header) lines.shift()
  const first = lines[0]
  if (!first) return E.left(`The ${subject} is empty; give one line for each row, using ${legend}.`)
  for (const { number, row } of lines) {
    const strange = stranger.exec(row)?.[0]
    if (strange) return E.left(`Line ${number} of the ${subject} has ${nameOf(strange)}; use only ${legend}.`)
    if (row.length !== first.row.length) {
      const lengths = `has a length of ${row.length} but line ${first.number} has ${first.row.length}`
      return E.left(`Line ${number} of the ${subject} ${lengths}; make every row the same length.`)
    }
  }
  if (lines.length > maxSide || first.row.length > maxSide) return tooLarge
  if (header && (Number(width) !== first.row.length || Number(height) !== lines.length)) {
    const sizes = `${Number(width)} wide and ${Number(height)} high, but it is ${first.row.length} by ${lines.length}`
    return E.left(`The header says that the ${subject} is ${sizes}; correct the header or leave it out.`)
  }
  const rows = lines.map(({ row }) => row)
  return E.right(total === undefined ? { rows } : { rows, total: Number(total) })
}

/** A character in quotes, or by its code if it might be invisible. */
const nameOf = (character: string): string =>
  /[\p{L}\p{N}\p{P}\p{S}]/u.test(character)
    ? `"${character}"`
    : `the character U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
