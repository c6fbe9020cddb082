// The rules know about cells, never about pixels. A move that is not allowed returns the same board.

import { editGrid, getCell, inGrid, neighbours, setCell, type Cell } from 'sheen'
import { status, type Board, type Square } from './board.js'
import { flood } from './flood.js'

/** A move takes a cell and a board, or takes the board later, for `pipe`. */
export type Move = { (cell: Cell, board: Board): Board; (cell: Cell): (board: Board) => Board }

/** Makes a move of a rule, which is asked only about cells on the board and games still being played. */
function move(rule: (cell: Cell, square: Square, board: Board) => Board): Move {
  const play = (cell: Cell, board: Board): Board =>
    status(board) === 'playing' && inGrid(cell, board) ? rule(cell, getCell(cell, board.squares), board) : board
  return ((cell: Cell, board?: Board) => (board ? play(cell, board) : (later: Board) => play(cell, later))) as Move
}

/** Opens a closed cell. The first dig lays the mines, in the way that `setup/deal.ts` hands in to make `dig`. */
export const digWith = (layMines: (first: Cell, board: Board) => Board): Move =>
  move((cell, square, board) => (square === 'closed' ? open([cell], layMines(cell, board)) : board))

/**
 * Puts a flag on a closed cell, or takes it off again.
 * @example showBoard(toggleFlag([1, 0], newBoard({ width: 3, height: 1, mines: 1 }, 7))) // => '.F.'
 */
export const toggleFlag: Move = move((cell, square, board) => {
  if (square === 'closed') return { ...board, squares: setCell(cell, 'flag', board.squares), flags: board.flags + 1 }
  if (square === 'flag') return { ...board, squares: setCell(cell, 'closed', board.squares), flags: board.flags - 1 }
  return board
})

/** On a number with exactly that many flags round it, opens its other neighbours. A wrong flag loses the game. */
export const chord: Move = move((cell, square, board) => {
  const around = neighbours(cell, board)
  const flags = around.filter((neighbour) => getCell(neighbour, board.squares) === 'flag')
  return square === flags.length ? open(around, board) : board
})

/** Opens those of the cells that are closed. A mine explodes, and a 0 floods outwards. */
function open(cells: readonly Cell[], board: Board): Board {
  if (board.field.kind === 'unlaid') return board
  const { ground } = board.field
  let { safeLeft, exploded } = board
  const squares = editGrid((editor) => {
    for (const cell of cells) {
      if (editor.get(cell) !== 'closed') continue
      if (getCell(cell, ground) === 'mine') {
        editor.set(cell, 'hit')
        exploded = true
      } else safeLeft -= flood(cell, ground, editor)
    }
  }, board.squares)
  return squares === board.squares ? board : { ...board, squares, safeLeft, exploded }
}
