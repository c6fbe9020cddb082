import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { makeRng, pick, range, wholeNumber } from 'sheen'
import { otherSeat, seatCodec, type Result, type Rules, type Seat } from 'sheen/match'

/** A place on the board, from 0 at the top left to 8 at the bottom right. */
export type Square = number

/** Seat 0 plays crosses and seat 1 plays noughts. Nothing is secret, so this is both the state and the view. */
export type Board = { readonly marks: readonly (Seat | null)[]; readonly turn: Seat }

export type Line = readonly [Square, Square, Square]

// prettier-ignore
const lines: readonly Line[] = [
  [0, 1, 2], [3, 4, 5], [6, 7, 8],
  [0, 3, 6], [1, 4, 7], [2, 5, 8],
  [0, 4, 8], [2, 4, 6],
]

/** The rules of noughts and crosses, for a match server or a client. The seed picks who begins. */
export const noughtsRules: Rules<Board, Square, Board> = {
  name: 'noughts',
  version: 1,
  moveCodec: wholeNumber(0, 8),
  viewCodec: t.strict({
    marks: t.refinement(t.readonlyArray(t.union([seatCodec, t.null])), (marks) => marks.length === 9, 'nine squares'),
    turn: seatCodec,
  }),
  start: (seed) => ({ marks: range(9).map(() => null), turn: pick<Seat>([0, 1], makeRng(seed))[0] }),
  turn: (board) => board.turn,
  apply: (square, board) =>
    board.marks[square] === null ? E.right(mark(square, board)) : E.left('That square is taken.'),
  view: (_seat, board) => board,
  result,
}

export const mark = (square: Square, { marks, turn }: Board): Board => ({
  marks: marks.with(square, turn),
  turn: otherSeat(turn),
})

export const freeSquares = ({ marks }: Board): readonly Square[] => range(9).filter((square) => marks[square] === null)

export const winningLine = ({ marks }: Board): O.Option<Line> =>
  O.fromNullable(lines.find(([a, b, c]) => marks[a] !== null && marks[a] === marks[b] && marks[a] === marks[c]))

function result(board: Board): O.Option<Result> {
  // Only the player who has just moved can have made a line.
  if (O.isSome(winningLine(board))) return O.some({ winner: otherSeat(board.turn) })
  return board.marks.includes(null) ? O.none : O.some({ winner: null })
}
