// Minesweeper: the game, its rules and its solver.

export { minesweeper } from '../games/minesweeper/game.js'
export type { World } from '../games/minesweeper/world.js'
export type { Options } from '../games/minesweeper/setup.js'
export { levels, type BoardOptions, type FirstClick } from '../games/minesweeper/options.js'
export { newBoard, type Board, type Square } from '../games/minesweeper/board.js'
export { chord, dig, status, toggleFlag, type Status } from '../games/minesweeper/rules.js'
export { parseBoard, showBoard, showMines } from '../games/minesweeper/text.js'
export { readMbf, writeMbf } from '../games/minesweeper/mbf.js'
export { threeBV } from '../games/minesweeper/statistics.js'
export { parsePosition, probabilities, type Position } from '../games/minesweeper/solver/position.js'
export { nextMoves } from '../games/minesweeper/solver/moves.js'
