// Jawbreaker: the game, its rules and its search.

export { jawbreaker } from '../games/jawbreaker/game.js'
export type { Options } from '../games/jawbreaker/setup/options.js'
export type { World } from '../games/jawbreaker/world.js'
export { ballsLeft, groupAt, isOver, pointsFor, pop, type Board, type Rules } from '../games/jawbreaker/rules/board.js'
export { parseBoard, showBoard } from '../games/jawbreaker/rules/text.js'
export { bestLine, type Line } from '../games/jawbreaker/search/search.js'
