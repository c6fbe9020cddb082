import * as E from 'fp-ts/lib/Either.js'
import { gridFromRows, gridRows, tidyLines } from 'sheen'
import { longestSide, type Board, type Rules } from './board.js'

const longestText = 100_000

/**
 * Reads a board with a line for each row, top row first. The digits 1 to 9 are colours and 0 is empty. A board whose
 * colours count from 0, as published SameGame boards do, has each raised by one.
 * @example parseBoard('12\n1') // => { _tag: 'Left', left: 'Line 2 is 1 wide but line 1 is 2 wide; make every row the same width, with 0 for an empty cell.' }
 */
export function parseBoard(text: string, rules: Rules = 'dodo'): E.Either<string, Board> {
  if (text.length > longestText) return E.left(`The board's text is over ${longestText} characters; give one board.`)
  const lines = tidyLines(text).map((line) => ({ number: line.number, cells: cellsIn(line.text) }))
  const first = lines[0]
  if (!first) return E.left('The board is blank; write a line of digits for each row.')
  for (const line of lines) {
    const stray = line.cells.find((cell) => !/\d/.test(cell))
    if (stray) {
      return E.left(`Line ${line.number} has ${JSON.stringify(stray)}; use 1 to 9 for colours and 0 for an empty cell.`)
    }
    if (line.cells.length !== first.cells.length) {
      return E.left(
        `Line ${line.number} is ${line.cells.length} wide but line ${first.number} is ${first.cells.length} wide; ` +
          'make every row the same width, with 0 for an empty cell.',
      )
    }
  }
  if (Math.max(first.cells.length, lines.length) > longestSide) {
    return E.left(`The board is ${first.cells.length} by ${lines.length}; keep each side to ${longestSide} or less.`)
  }
  // In `texts.map(parseBoard)` the second argument is an index, which must not pass for rules.
  const known = rules === 'samegame' ? rules : 'dodo'
  if (typeof rules === 'string' && rules !== known) return E.left('Those rules are unknown; use "dodo" or "samegame".')
  const rows = lines.map(({ cells }) => cells.map(Number))
  const shift = countsFromZero(rows) ? 1 : 0
  if (shift > 0 && rows.flat().includes(9)) {
    return E.left('The board uses both 0 and 9 as colours; number at most nine colours from 1 to 9, or from 0 to 8.')
  }
  return E.right({ rules: known, balls: gridFromRows(rows.map((row) => row.map((cell) => cell + shift))), score: 0n })
}

/** Each character is a cell, but for a -1 that stands alone. */
const cellsIn = (line: string): readonly string[] => line.match(/(?<!\S)-1(?!\S)|\S/gu) ?? []

/** A smaller board has too few cells to tell a colour from a gap. */
const fewestCellsToTell = 16

/**
 * Whether 0 is a colour. It is if -1 marks the empty cells, or if too many 0s lie under balls to be slips: in play no
 * empty cell does, and of a colour nearly all do.
 */
function countsFromZero(rows: readonly (readonly number[])[]): boolean {
  const cells = rows.flat()
  if (cells.includes(-1)) return true
  const buried = rows.flatMap((row, depth) =>
    row.filter((cell, column) => cell === 0 && rows.slice(0, depth).some((above) => above[column] !== 0)),
  )
  const cellsPerColor = cells.length / new Set(cells).size
  return cells.length >= fewestCellsToTell && buried.length >= Math.max(2, cellsPerColor / 5)
}

/** A board as the text that `parseBoard` reads. */
export const showBoard = ({ balls }: Board): string =>
  gridRows(balls)
    .map((row) => row.join(''))
    .join('\n')

/** A score with its digits in threes. */
export const showScore = (score: number | bigint): string => `${score}`.replace(/\B(?=(\d{3})+$)/g, ',')
