// Breakout: the game, its levels and its physics.

export { breakout } from '../games/breakout/game.js'
export type { Options } from '../games/breakout/setup/options.js'
export type { Phase, World } from '../games/breakout/world.js'
export type { Ball, Brick } from '../games/breakout/rules/field.js'
export { parseLevel, type Level } from '../games/breakout/setup/levels.js'
export { standardLevels } from '../games/breakout/setup/standard-levels.js'
export { fly, type Flight, type Hit } from '../games/breakout/rules/flight.js'
export { autopilot } from '../games/breakout/help/autopilot.js'
