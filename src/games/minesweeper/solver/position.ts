import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import { decode, range, wholeNumber, type Cell, type GridSize } from 'sheen'
import { readRows, type RowFormat } from '../rules/text.js'
import { analyse, isFinished, riskMap, safePlaces, type Analysis } from './analysis.js'
import { withinBudget } from './budget.js'
import { bestGuess } from './guess.js'
import { blankSheet, cellOf, isOpen, mark, placeOf, type Sheet } from './sheet.js'

/** What a player can see of a game, known to fit at least one layout of mines. */
export type Position = GridSize & { readonly mines: number; readonly analysis: Analysis }

/** The most steps of work that counting a position's layouts may take. */
const countingBudget = 60_000_000

export const tooHard =
  `This position is too hard to count exactly within the budget of ${countingBudget / 1e6} million steps; ` +
  'open more cells to break up its linked numbers, or try a smaller part of it.'

/**
 * A position from the text that `showBoard` writes, and the board's total of mines. Flags count as closed cells, since
 * they may be wrong. A position that no layout fits, or that is too hard to count, gets a sentence.
 * @example parsePosition('3.', 1)._tag // => 'Left'
 */
export const parsePosition = (text: string, mines: number): E.Either<string, Position> =>
  E.flatMap(readRows(positionFormat, text), ({ rows, total = mines }) =>
    mines === undefined || Object.is(total, mines)
      ? positionOf(sheetOf(rows), total)
      : E.left(`The position's header gives ${total} mines but ${mines} were asked for; make the two agree.`),
  )

export function positionOf(sheet: Sheet, mines: number): E.Either<string, Position> {
  const { width, height } = sheet
  const checked = decode(wholeNumber(0, width * height), 'The number of mines', mines)
  if (E.isLeft(checked)) return checked
  const counted = withinBudget(countingBudget, (spend) => analyse(sheet, mines, spend))
  if (O.isNone(counted)) return E.left(tooHard)
  return E.isLeft(counted.value) ? counted.value : E.right({ width, height, mines, analysis: counted.value.right })
}

export const positionFormat: RowFormat = {
  subject: 'position',
  stranger: /[^.0-8FfHh*]/u,
  legend: '. or H for a closed cell, F for a flag, 0 to 8 for an open cell and * for a mine',
}

/** The numbers of a player's view, on a sheet. */
export const readSheet = (text: string): E.Either<string, Sheet> =>
  pipe(
    readRows(positionFormat, text),
    E.map(({ rows }) => sheetOf(rows)),
  )

function sheetOf(rows: readonly string[]): Sheet {
  const sheet = blankSheet({ width: rows[0]!.length, height: rows.length })
  const zero = '0'.charCodeAt(0)
  const star = '*'.charCodeAt(0)
  rows.forEach((line, row) => {
    const first = placeOf([0, row], sheet)
    for (let column = 0; column < line.length; column++) {
      const code = line.charCodeAt(column)
      if (code >= zero && code <= zero + 8) sheet.marks[first + column] = code - zero
      else if (code === star) sheet.marks[first + column] = mark.mine
    }
  })
  return sheet
}

/**
 * The exact chance of a mine in each cell, row by row, and `null` where a cell is open. 0 and 1 mean certainty.
 * @example ((read) => read._tag === 'Right' && probabilities(read.right))(parsePosition('.1..', 1)) // => [[0.5, null, 0.5, 0]]
 */
export function probabilities({ width, height, analysis }: Position): (number | null)[][] {
  const { sheet } = analysis
  const risks = riskMap(analysis)
  const columns = range(width)
  return range(height).map((row) => {
    const first = placeOf([0, row], sheet)
    return columns.map((column) => (isOpen(sheet.marks[first + column]!) ? null : risks[first + column]!))
  })
}

/**
 * Every closed cell that is proven safe, or else the one best guess. With only mines left, there are no moves.
 * @example ((read) => read._tag === 'Right' && nextMoves(read.right))(parsePosition('.1..', 1)) // => [[3, 0]]
 */
export function nextMoves({ analysis, mines }: Position): readonly Cell[] {
  const safe = safePlaces(analysis)
  const places = safe.length > 0 || isFinished(analysis) ? safe : [bestGuess(analysis, mines).place]
  return places.map((place) => cellOf(place, analysis.sheet))
}
