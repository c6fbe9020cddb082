import * as O from 'fp-ts/lib/Option.js'
import { isSolved } from './rules/tiles.js'
import { move, suggestedTile, timing, type World } from './world.js'

export const update = (seconds: number, world: World): World => playSolution(passTime(seconds, world))

function passTime(seconds: number, world: World): World {
  const running = world.started && !isSolved(world.tiles)
  if (!running && world.sinceSlide >= timing.celebration) return world
  return {
    ...world,
    seconds: running ? world.seconds + seconds : world.seconds,
    sinceSlide: Math.min(timing.celebration, world.sinceSlide + seconds),
  }
}

/** Makes the next slide of a played-out solution, once it is due. */
function playSolution(world: World): World {
  if (world.help !== 'solution' || world.sinceSlide < timing.playback) return world
  const tile = suggestedTile(world)
  if (O.isNone(tile)) return world
  const moved = move(tile.value, world)
  return isSolved(moved.tiles) ? moved : { ...moved, help: 'solution' }
}
