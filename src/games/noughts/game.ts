import { melody, range, type Game } from 'sheen'
import { matchGame, nameOf, type MatchDesign, type MatchOptions, type MatchWorld, type Table } from 'sheen/match'
import { freeSquares, noughtsRules, type Board, type Square } from './rules/board.js'
import { computerMove } from './rules/computer.js'
import { centreOf, drawBadge, drawBoard, drawEmblem, squareSize } from './view.js'

/** The world of the noughts and crosses client. */
export type World = MatchWorld<Board, Board>

/** Noughts and crosses: over the network, against the computer or on one screen. */
export const noughts = (options: MatchOptions = {}): Game<World> => matchGame(design, options)

const design: MatchDesign<Board, Square, Board> = {
  rules: noughtsRules,
  title: 'Noughts and crosses',
  tagline: 'Take turns to mark a square. Three in a line wins.',
  board: drawBoard,
  badge: drawBadge,
  emblem: drawEmblem,
  choices: (board) =>
    freeSquares(board).map((square) => ({
      move: square,
      at: centreOf(square),
      size: [squareSize, squareSize],
      key: String(square + 1),
    })),
  computer: computerMove,
  describe,
  news,
  moveSeconds: 0.3,
  moveSound: melody([{ pitch: 520, slideTo: 700, seconds: 0.07, volume: 0.2 }]),
}

/** A free square shows the key that marks it. */
function describe(table: Table<Board>): string {
  const signs = table.view.marks.map((owner, square) => (owner === null ? String(square + 1) : 'XO'[owner]))
  const rows = range(3).map((row) => signs.slice(3 * row, 3 * row + 3).join(' '))
  return [`${nameOf(0, table)} is X and ${nameOf(1, table)} is O.`, ...rows].join('\n')
}

function news(before: Table<Board>, after: Table<Board>): string {
  const square = after.view.marks.findIndex((owner, index) => owner !== before.view.marks[index])
  return `${nameOf(before.view.turn, after)} marked square ${square + 1}.`
}
