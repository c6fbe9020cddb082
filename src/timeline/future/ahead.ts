// The worlds that lie ahead of a step: under the run's own inputs, and past its end under none.

import { oneTick, step, type Input } from '../../core/step.js'
import { inputsOf, type Run } from '../run.js'
import { eachInput } from '../tape.js'

/** A world that is still to come, and how many seconds away it is. */
type Coming<W> = { readonly world: W; readonly position: number; readonly seconds: number }

function* inputsAhead<W>(run: Run<W>, seconds: number): Generator<Input> {
  let ticksLeft = Math.round(seconds * run.game.fps)
  for (const input of eachInput(inputsOf(run, run.position))) {
    if (ticksLeft === 0) return
    if (input.kind === 'tick') ticksLeft--
    yield input
  }
  for (; ticksLeft > 0; ticksLeft--) yield oneTick
}

/** The last step that the coming seconds reach. It may be past the run's end. */
export const positionAhead = <W>(run: Run<W>, seconds: number): number =>
  run.position + [...inputsAhead(run, seconds)].length

/** The coming worlds, about `interval` seconds apart. The run is left as it is. It throws what the game throws. */
export function* worldsAhead<W>(run: Run<W>, seconds: number, interval: number): Generator<Coming<W>> {
  const { game } = run
  const ticksApart = Math.max(1, Math.round(interval * game.fps))
  let { world, position } = run
  let ticks = 0
  for (const input of inputsAhead(run, seconds)) {
    world = step(game, input, world)
    position++
    if (input.kind === 'tick' && ++ticks % ticksApart === 0) yield { world, position, seconds: ticks / game.fps }
  }
}
