// Input becomes a move, and a move is played here: on the board by the rules, and on all that surrounds the board.

import { getCell, type Cell } from 'sheen'
import type { Board } from '../rules/board.js'
import { chord, dig, status, toggleFlag } from '../rules/moves.js'
import { maxQuickCells } from '../setup/setup.js'
import { moveNews, resultOf } from '../view/sentences.js'
import { hasStarted, saying, withHands, withHelp, type World } from '../world.js'

export type Move = { readonly kind: 'dig' | 'flag' | 'chord'; readonly cell: Cell }

/** How many moves can be taken back. */
const undoDepth = 200

/** What a plain click or tap means on this cell. On a number it is always a chord. */
export function plainMove(cell: Cell, { board, hands }: World): Move {
  if (typeof getCell(cell, board.squares) === 'number') return { kind: 'chord', cell }
  return { kind: hands.flagMode ? 'flag' : 'dig', cell }
}

/** What the right button or a long press means: the opposite of a plain click. */
export const otherMove = (cell: Cell, { hands }: World): Move => ({ kind: hands.flagMode ? 'dig' : 'flag', cell })

/** Plays one of the player's own moves. It counts as a click even if it changes nothing. */
export function playMove(move: Move, world: World): World {
  if (status(world.board) !== 'playing' || world.help.dealing) return world
  if (world.origin === 'position' && move.kind !== 'flag') {
    return saying('Nobody knows where the mines of a pasted position are, so it cannot be dug.', world)
  }
  const clicked = withHands({ cursor: move.cell }, { ...world, clicks: world.clicks + 1 })
  return applyMove(move, clicked.help.autoplay ? withHelp({ autoplay: false, plan: null }, clicked) : clicked)
}

/** Plays a move, whoever chose it. */
export function applyMove({ kind, cell }: Move, world: World): World {
  const { board, start } = world
  if (kind === 'flag') return afterMove(cell, toggleFlag(cell, board), world)
  if (kind === 'chord') return afterMove(cell, chord(cell, board), world)
  if (start && !hasStarted(board)) return afterMove(start, dig(start, unflagged(start, board)), world)
  if (isSlowToDeal(board) && getCell(cell, board.squares) === 'closed') {
    return saying('Looking for a board that needs no guess…', withHelp({ dealing: cell }, world))
  }
  return afterMove(cell, dig(cell, board), world)
}

export const unflagged = (cell: Cell, board: Board): Board =>
  getCell(cell, board.squares) === 'flag' ? toggleFlag(cell, board) : board

const isSlowToDeal = ({ field, width, height }: Board): boolean =>
  field.kind === 'unlaid' && field.firstClick === 'noGuess' && width * height > maxQuickCells

/** The world once a move at this cell has led to this board. */
export function afterMove(cell: Cell, board: Board, world: World): World {
  const news = moveNews(cell, world.board, board)
  if (board === world.board) return news === world.news ? world : { ...world, news }
  if (board.squares === world.board.squares && board.field.kind === 'unlaid') {
    return saying(board.field.refusal ?? '', world)
  }
  const moved = { ...world, board, past: [...world.past.slice(1 - undoDepth), world.board], news }
  // Flags tell the solver nothing, so they leave its advice standing.
  if (board.safeLeft === world.board.safeLeft && !board.exploded) return moved
  const next = nextTurn(moved)
  if (status(board) === 'playing') return next
  const ended = withHelp({ autoplay: false, plan: null, odds: null, wantsVerdict: board.exploded }, next)
  return saying(resultOf(ended), ended)
}

/** Takes back one move, even a losing one. The clock is not turned back, and the game no longer ranks. */
export function undo(world: World): World {
  const board = world.past.at(-1)
  if (!board) return world
  const earlier = nextTurn({ ...world, board, past: world.past.slice(0, -1) })
  const stopped = withHelp({ assisted: true, autoplay: false, plan: null, dealing: null, odds: null }, earlier)
  return { ...stopped, news: `Took back a move; ${stopped.past.length} more can be taken back.` }
}

const nextTurn = (world: World): World =>
  withHelp({ advice: null, wantsHint: false, wantsVerdict: false }, { ...world, turn: world.turn + 1, note: '' })
