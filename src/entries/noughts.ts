export { noughtsRules, type Board, type Square } from '../games/noughts/rules.js'
