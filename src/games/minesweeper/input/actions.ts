// Input becomes an action, which is played here: on the board by one of the rules' moves, and on all that surrounds it.

import { getCell, type Cell } from 'sheen'
import { afterEnding, afterOpening, afterUndo, stopAutoplay, wantDeal } from '../help/state.js'
import { hasStarted, status, type Board } from '../rules/board.js'
import { chord, toggleFlag } from '../rules/moves.js'
import { dig } from '../setup/deal.js'
import { maxQuickCells } from '../setup/setup.js'
import { moveNews, resultOf } from '../view/sentences.js'
import { saying, withHands, type World } from '../world.js'

export type Action = { readonly kind: 'dig' | 'flag' | 'chord'; readonly cell: Cell }

/** How many moves can be taken back. */
const undoDepth = 200

/** What a plain click or tap means on this cell. On a number it is always a chord. */
export function plainAction(cell: Cell, { board, hands }: World): Action {
  if (typeof getCell(cell, board.squares) === 'number') return { kind: 'chord', cell }
  return { kind: hands.flagMode ? 'flag' : 'dig', cell }
}

/** What the right button or a long press means: the opposite of a plain click. */
export const otherAction = (cell: Cell, { hands }: World): Action => ({ kind: hands.flagMode ? 'dig' : 'flag', cell })

/** Plays one of the player's own actions. It counts as a click even if it changes nothing. */
export function playAction(action: Action, world: World): World {
  if (status(world.board) !== 'playing' || world.help.need?.job === 'deal') return world
  if (world.origin === 'position' && action.kind !== 'flag') {
    return saying('Nobody knows where the mines of a pasted position are, so it cannot be dug.', world)
  }
  const clicked = withHands({ cursor: action.cell }, { ...world, clicks: world.clicks + 1 })
  return applyAction(action, { ...clicked, help: stopAutoplay(world.help) })
}

/** Plays an action, whoever chose it. */
export function applyAction({ kind, cell }: Action, world: World): World {
  const { board, start } = world
  if (kind === 'flag') return afterMove(cell, toggleFlag(cell, board), world)
  if (kind === 'chord') return afterMove(cell, chord(cell, board), world)
  if (start && !hasStarted(board)) return afterMove(start, dig(start, unflagged(start, board)), world)
  if (isSlowToDeal(board) && getCell(cell, board.squares) === 'closed') {
    return saying('Looking for a board that needs no guess…', { ...world, help: wantDeal(cell, world.help) })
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
  const next = { ...moved, turn: world.turn + 1, note: '' }
  if (status(board) === 'playing') return { ...next, help: afterOpening(world.help) }
  const ended = { ...next, help: afterEnding(board.exploded, world.help) }
  return saying(resultOf(ended), ended)
}

/** Takes back one move, even a losing one. The clock is not turned back, and the game no longer ranks. */
export function undo(world: World): World {
  const board = world.past.at(-1)
  if (!board) return world
  const past = world.past.slice(0, -1)
  const news = `Took back a move; ${past.length} more can be taken back.`
  return { ...world, board, past, turn: world.turn + 1, help: afterUndo(world.help), note: '', news }
}
