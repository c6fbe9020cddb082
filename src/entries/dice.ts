export { diceRules, type DiceState, type DiceView, type Round } from '../games/dice/rules/rounds.js'
export { dice, type World } from '../games/dice/game.js'
