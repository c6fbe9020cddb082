export { noughtsRules, type Board, type Square } from '../games/noughts/rules/board.js'
export { noughts, type World } from '../games/noughts/game.js'
