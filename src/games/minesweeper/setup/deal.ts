import * as E from 'fp-ts/lib/Either.js'
import { makeRng, type Cell } from 'sheen'
import { fieldOf, type Board } from '../rules/board.js'
import { digWith, type Move } from '../rules/moves.js'
import { noGuessMines } from './no-guess.js'
import { openingAt, scatterMines } from './scatter.js'

/**
 * Opens a closed cell. The first dig lays the mines.
 * @example showBoard(dig([0, 0], newBoard({ width: 3, height: 1, mines: 1 }, 7))) // => '01.'
 */
export const dig: Move = digWith(layMines)

/** The board with mines round a first dig, or the reason why not. A seed and a cell always give the same mines. */
export function layMines(first: Cell, board: Board): Board {
  const { field } = board
  if (field.kind === 'laid') return board
  const rng = makeRng(field.seed)
  if (field.firstClick === 'noGuess') {
    const found = noGuessMines(first, board, rng)
    return E.isRight(found) ? withMines(found.right, board) : { ...board, field: { ...field, refusal: found.left } }
  }
  const [mines] = scatterMines(field.firstClick === 'opening' ? openingAt(first, board) : [first], board, rng)
  return withMines(mines, board)
}

export const withMines = (mines: readonly Cell[], board: Board): Board => ({ ...board, field: fieldOf(mines, board) })
