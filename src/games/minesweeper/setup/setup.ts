// From what a caller, an address or a recording asks for, to the board that a game begins with.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as t from 'io-ts'
import { decode, gridFromRows, type Cell } from 'sheen'
import { newBoard, type Board, type Square } from '../rules/board.js'
import { checkOptions, orThrow, type BoardOptions } from '../rules/options.js'
import { parseBoard, readRows, showMines } from '../rules/text.js'
import { parsePosition, positionFormat } from '../solver/position.js'
import { layMines } from './deal.js'

/** Where a game's board comes from, if not from the run's seed. At most one may be given. */
type Source = {
  /** A date such as `2026-03-14`: that day's board, the same for everyone, with its first cell marked. */
  readonly daily?: string
  /** Mines to play, as `showMines` writes them. The size and the count come from the text. */
  readonly board?: string
  /** A player's view to analyse, as `showBoard` writes it. `mines` is its total, unless a header such as `30x16x99` gives that. */
  readonly position?: string
}

/** Whatever is left out is as for Beginner, with an opening at the first click. */
export type Options = Partial<BoardOptions> & Source & { readonly version?: number }

export type Setup = {
  /** Every option, as a recording keeps them. */
  readonly options: BoardOptions & Source & { readonly version: number }
  readonly origin: 'dealt' | 'daily' | 'imported' | 'position'
  /** The cell that the first dig must open. */
  readonly start?: Cell
  readonly boardFor: (seed: number) => Board
}

/** The version of the rules, and of how a seed deals a board. */
const version = 1

const names = ['width', 'height', 'mines', 'firstClick', 'daily', 'board', 'position', 'version']
const sourceCodec = t.partial({ daily: t.string, board: t.string, position: t.string })

/** Checks a game's options, or gives a sentence about the first that is wrong. */
export function setupOf(wanted: unknown): E.Either<string, Setup> {
  if (typeof wanted !== 'object' || wanted === null || Array.isArray(wanted)) {
    return E.left("Minesweeper's options should be an object, such as { width: 9, height: 9, mines: 10 }.")
  }
  const given: { readonly [name: string]: unknown } = { ...wanted }
  if (given.version !== undefined && given.version !== version) {
    return E.left(`This game needs another version of Minesweeper than ${version}; update Sheen to play it.`)
  }
  const stranger = Object.keys(given).find((name) => !names.includes(name))
  if (stranger !== undefined) {
    return E.left(`Minesweeper has no option ${JSON.stringify(stranger.slice(0, 40))}; use ${names.join(', ')}.`)
  }
  return pipe(
    decode(sourceCodec, 'The options', given),
    E.flatMap(({ daily, board, position }) => {
      if ([daily, board, position].filter((source) => source !== undefined).length > 1) {
        return E.left('A game can have only one of daily, board and position; leave the others out.')
      }
      if (board !== undefined) return pipe(parseBoard(board), E.map(imported))
      if (position !== undefined) return studied(position, given.mines)
      if (daily !== undefined) return pipe(checkOptions({ firstClick: 'noGuess', ...given }), E.flatMap(dailyOn(daily)))
      return pipe(checkOptions(given), E.map(dealt))
    }),
  )
}

const dealt = (options: BoardOptions): Setup => ({
  options: { ...options, version },
  origin: 'dealt',
  boardFor: (seed) => newBoard(options, seed),
})

function imported(board: Board): Setup {
  const { width, height, mines } = board
  const options = { width, height, mines, firstClick: 'safe', board: showMines(board), version } as const
  return { options, origin: 'imported', boardFor: () => board }
}

/** The most cells of a board that is dealt on the spot. A larger no-guess board takes long enough to need a job. */
export const maxQuickCells = 2500

const dailyOn =
  (daily: string) =>
  (options: BoardOptions): E.Either<string, Setup> => {
    if (!isDate(daily)) return E.left('The daily board needs a real date, written like 2026-03-14.')
    if (options.width * options.height > maxQuickCells) {
      return E.left(`A daily board has at most ${maxQuickCells} cells; choose a smaller size.`)
    }
    const start: Cell = [Math.floor(options.width / 2), Math.floor(options.height / 2)]
    const board = layMines(start, newBoard(options, Number(daily.replaceAll('-', ''))))
    return board.field.kind === 'unlaid'
      ? E.left('No daily board with so many mines was found that needs no guess; choose fewer.')
      : E.right({ options: { ...options, daily, version }, origin: 'daily', start, boardFor: () => board })
  }

/** A day that does not exist, such as 30 February, comes back from `Date` as another day or as none. */
const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text

const studied = (text: string, total: unknown): E.Either<string, Setup> =>
  pipe(
    parsePosition(text, total as number),
    E.flatMap(({ width, height, mines }) => checkOptions({ width, height, mines, firstClick: 'safe' })),
    E.map((options): Setup => {
      const rows = orThrow(readRows(positionFormat, text.toUpperCase())).rows.map((row) => row.replaceAll('H', '.'))
      const squares = rows.map((row) => [...row].map(squareOf))
      const flags = squares.flat().filter((square) => square === 'flag').length
      const board = { ...newBoard(options), squares: gridFromRows(squares), flags }
      return { options: { ...options, position: rows.join('\n'), version }, origin: 'position', boardFor: () => board }
    }),
  )

/** A mine that is showing is drawn as a flag, and the analysis still knows it for a mine. */
const squareOf = (symbol: string): Square => (symbol === '.' ? 'closed' : /\d/.test(symbol) ? Number(symbol) : 'flag')
