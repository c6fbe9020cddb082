// A run as time goes by.

import { inputsOf, type Run } from './run.js'
import { stepsOf } from './tape.js'

/** A position of a run, and how long it stays on show. */
export type Shot = { readonly position: number; readonly seconds: number }

/** How long each step is shown in a run where no time passes, such as one typed into the REPL. */
const secondsPerStep = 0.25

/** The last position at which no more than so many seconds of a run have passed. */
export function positionAtTime<W>(seconds: number, run: Run<W>): number {
  let ticksLeft = Math.round(seconds * run.game.fps)
  let position = 0
  for (const input of inputsOf(run)) {
    if (typeof input === 'number' && input > ticksLeft) return position + ticksLeft
    position += stepsOf(input)
    ticksLeft -= typeof input === 'number' ? input : 0
  }
  return position
}

/** What a camera would see of a run up to its position, at so many frames a second. */
export function* shotsOf<W>(framesPerSecond: number, run: Run<W>): Generator<Shot> {
  let position = 0
  let ticks = 0
  let frames = 0
  for (const input of inputsOf(run, 0, run.position)) {
    const count = typeof input === 'number' ? input : 0
    // Each frame shows the world just before the tick that would take the clock past it.
    const tickOfFrame = (): number => Math.floor((frames * run.game.fps) / framesPerSecond + 1e-9)
    for (; count > 0 && run.game.fps > 0 && tickOfFrame() < ticks + count; frames++)
      yield { position: position + tickOfFrame() - ticks, seconds: 1 / framesPerSecond }
    ticks += count
    position += stepsOf(input)
  }
  if (frames === 0) for (let step = 0; step < position; step++) yield { position: step, seconds: secondsPerStep }
  yield { position, seconds: 1 / framesPerSecond }
}
