// Air hockey: the game, and the rules that it is made from.

export { hockey, hockeyRules } from '../games/hockey/game.js'
export type { World } from '../games/hockey/world.js'
