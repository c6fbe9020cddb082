// All that the game says in words. Rows and columns are counted from 1, as people count them.

import { getCell, inGrid, type Cell } from 'sheen'
import { oddsAt } from '../help/answers.js'
import { oddsShown, type Aid } from '../help/state.js'
import { hasMine, status, type Board, type Square } from '../rules/board.js'
import { showBoard } from '../rules/text.js'
import { statistics } from '../solver/statistics.js'
import { secondsOf, type World } from '../world.js'
import { inArea } from './camera.js'
import { counted, listed, placeName } from './phrases.js'

/** The game as text: a line on how it stands, then the player's view. */
export function describe(world: World): string {
  const { board } = world
  if (isInPause(world)) return 'Paused.'
  const standing = { playing: minesLeft(board), won: 'Won', lost: 'Lost' }
  return `${standing[status(board)]}, ${Math.floor(secondsOf(world))} s\n${showBoard(board)}`
}

/** The latest news, unless it would tell of a hidden board. */
export const announce = (world: World): string => (isInPause(world) ? 'Paused.' : world.news)

const isInPause = ({ paused, board }: World): boolean => paused && status(board) === 'playing'

const minesLeft = ({ mines, flags }: Board): string => `${counted(mines - flags, 'mine')} left`

const squareName = (square: Square): string =>
  ({ closed: 'closed', flag: 'flag', hit: 'mine', 0: 'blank' })[square] ?? String(square)

/** The cell under the cursor, with its chance of a mine if those are showing. */
export function cellNews(cell: Cell, { board, help }: World): string {
  const square = getCell(cell, board.squares)
  const odds = typeof square === 'number' ? null : oddsShown(help)
  const risk = odds && inArea(cell, odds.area) ? `, ${oddsAt(cell, board, odds)}% risk` : ''
  const isMine = status(board) !== 'playing' && hasMine(cell, board)
  return `${isMine ? 'mine' : squareName(square)}${risk}, ${placeName(cell)}.`
}

/** The three rows round a cell, and the counters. */
export function surroundingsNews([column, row]: Cell, world: World): string {
  const { board } = world
  const line = (y: number): string =>
    [column - 1, column, column + 1]
      .filter((x) => inGrid([x, y], board))
      .map((x) => squareName(getCell([x, y], board.squares)))
      .join(', ') || 'edge'
  const counters = `${minesLeft(board)}, ${counted(Math.floor(secondsOf(world)), 'second')}`
  return `Above: ${line(row - 1)}. This row: ${line(row)}. Below: ${line(row + 1)}. ${counters}.`
}

/** What a move at this cell did. */
export function moveNews(cell: Cell, before: Board, after: Board): string {
  const opened = before.safeLeft - after.safeLeft
  const here = `${squareName(getCell(cell, after.squares))}, ${placeName(cell)}`
  if (opened > 0) return `Opened ${counted(opened, 'cell')}: ${here}.`
  if (after.flags === before.flags) return `Nothing opened: ${here}.`
  const change = after.flags > before.flags ? 'Flagged' : 'Unflagged'
  return `${change} ${placeName(cell)}; ${minesLeft(after)}.`
}

/** How a finished game went, in the measures that players compare. */
export function resultOf(world: World): string {
  const seconds = secondsOf(world)
  const { threeBV, cleared, speed, efficiency } = statistics(seconds, world.clicks, world.board)
  const won = status(world.board) === 'won'
  // The solver's moves cost no clicks and come at a set pace, so they would make nonsense of both rates.
  const byHand = !world.help.aids.includes('autoplay')
  const measures = [
    `3BV ${won ? threeBV : `${cleared} of ${threeBV}`}`,
    ...(byHand && seconds > 0 ? [`${speed.toFixed(2)} 3BV/s`] : []),
    ...(byHand && world.clicks > 0 ? [`efficiency ${Math.round(100 * efficiency)}%`] : []),
  ]
  const result = `${won ? 'Cleared in' : 'Hit a mine after'} ${seconds.toFixed(2)} s: ${measures.join(', ')}.`
  const why = whyUnranked(world)
  return why ? `${result} ${why}` : result
}

const aidNames: Record<Aid, string> = { hint: 'a hint', odds: 'probabilities', autoplay: 'autoplay', undo: 'undo' }

/** Only a win without help, on a board that the player could not have seen, is ranked. */
export function whyUnranked({ board, origin, help }: World): string | undefined {
  if (status(board) === 'lost') return 'A loss is not ranked.'
  const used = [...(origin === 'imported' ? ['an imported board'] : []), ...help.aids.map((aid) => aidNames[aid])]
  return used.length > 0 ? `Not ranked: you used ${listed(used)}.` : undefined
}
