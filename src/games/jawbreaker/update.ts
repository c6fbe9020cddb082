import { timing, type World } from './world.js'

/** Only the animation of the last pop changes with time. */
export const update = (seconds: number, world: World): World =>
  world.sincePop < timing.rest ? { ...world, sincePop: Math.min(timing.rest, world.sincePop + seconds) } : world
