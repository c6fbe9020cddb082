// Minesweeper: the game, its rules and its solver.

export { minesweeper } from '../games/minesweeper/game.js'
export type { World } from '../games/minesweeper/world.js'
export type { Options } from '../games/minesweeper/setup/setup.js'
export { levels, type BoardOptions, type FirstClick } from '../games/minesweeper/rules/options.js'
export { newBoard, status, type Board, type Square, type Status } from '../games/minesweeper/rules/board.js'
export { chord, toggleFlag } from '../games/minesweeper/rules/moves.js'
export { dig } from '../games/minesweeper/setup/deal.js'
export { parseBoard, showBoard, showMines } from '../games/minesweeper/rules/text.js'
export { readMbf, writeMbf } from '../games/minesweeper/rules/mbf.js'
export { threeBV } from '../games/minesweeper/solver/statistics.js'
export { nextMoves, parsePosition, probabilities, type Position } from '../games/minesweeper/solver/position.js'
