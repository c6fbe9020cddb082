export { diceRules, type DiceState, type DiceView, type Round } from '../games/dice/rules.js'
