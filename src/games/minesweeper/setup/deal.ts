import * as E from 'fp-ts/lib/Either.js'
import { makeRng, type Cell } from 'sheen'
import { fieldOf, type Board } from '../rules/board.js'
import { openingAt, scatterMines, type Level } from './scatter.js'
import type { FirstClick } from '../rules/options.js'
import { noGuessMines } from './no-guess.js'

/** The board with its mines laid round a first dig, or with the reason why they could not be. */
export const layMines = (first: Cell, board: Board): Board =>
  board.field.kind === 'laid' ? board : withMines(chooseMines(first, board, board.field), board)

/** Where the mines go. The same seed and first cell always give the same answer. */
function chooseMines(
  first: Cell,
  level: Level,
  { firstClick, seed }: { readonly firstClick: FirstClick; readonly seed: number },
): E.Either<string, readonly Cell[]> {
  switch (firstClick) {
    case 'safe':
      return E.right(scatterMines([first], level, makeRng(seed))[0])
    case 'opening':
      return E.right(scatterMines(openingAt(first, level), level, makeRng(seed))[0])
    case 'noGuess':
      return noGuessMines(first, level, makeRng(seed))
  }
}

/** Puts the chosen mines under a board that has none yet. */
export function withMines(chosen: E.Either<string, readonly Cell[]>, board: Board): Board {
  if (board.field.kind === 'laid') return board
  return {
    ...board,
    field: E.isRight(chosen) ? fieldOf(chosen.right, board) : { ...board.field, refusal: chosen.left },
  }
}
