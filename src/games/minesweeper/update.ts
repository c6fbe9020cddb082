import { askNext } from './help/ask.js'
import { followPlan } from './help/autoplay.js'
import { repeatArrow } from './input/keys.js'
import { hasStarted, status } from './rules/board.js'
import type { World } from './world.js'

/** One tick of the clock, a held arrow and autoplay. It counts whole ticks, as adding up hundredths would drift. */
export function update(_seconds: number, world: World): World {
  if (world.paused) return world
  const clockRuns = status(world.board) === 'playing' && hasStarted(world.board)
  const timed = clockRuns ? { ...world, ticks: world.ticks + 1 } : world
  const moved = timed.hands.arrow ? repeatArrow(timed.hands.arrow, timed) : timed
  const { autoplay } = moved.help
  return autoplay && autoplay !== 'wanted' ? askNext(followPlan(autoplay, moved)) : moved
}
