// Breakout: the game, its levels and its physics.

export { breakout } from '../games/breakout/game.js'
export type { Options } from '../games/breakout/options.js'
export type { Phase, World } from '../games/breakout/world.js'
export type { Ball, Brick } from '../games/breakout/field.js'
export { parseLevel, type Level } from '../games/breakout/levels.js'
export { standardLevels } from '../games/breakout/standard-levels.js'
export { fly, type Flight, type Hit } from '../games/breakout/flight.js'
export { autopilot } from '../games/breakout/autopilot.js'
