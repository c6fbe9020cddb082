import * as O from 'fp-ts/lib/Option.js'
import { pick, type Rng } from 'sheen'
import { freeSquares, mark, winningLine, type Board, type Square } from './board.js'

/** How many moves the computer looks ahead. Two lets it win and block, but a fork beats it. */
const foresight = 2

/** One of the moves that look best, picked at random. */
export function computerMove(board: Board, rng: Rng): [Square, Rng] {
  const squares = freeSquares(board)
  const worths = squares.map((square) => worth(square, board, foresight))
  const best = Math.max(...worths)
  return pick(
    squares.filter((_, index) => worths[index] === best),
    rng,
  )
}

/** 1 if a move wins, -1 if it loses, and 0 if neither is in sight. What is good for one side is bad for the other. */
function worth(square: Square, board: Board, depth: number): number {
  const next = mark(square, board)
  if (O.isSome(winningLine(next))) return 1
  const replies = depth > 1 ? freeSquares(next) : []
  return replies.length === 0 ? 0 : -Math.max(...replies.map((reply) => worth(reply, next, depth - 1)))
}
