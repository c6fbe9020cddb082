import { hostMessages, message, type GameEvent } from '../core/event.js'
import { cancelPress, nothingHeld, trackHeld } from '../core/world/held.js'
import { landmarksOf, type Run } from './run.js'

/** The events that let a player take up a run at its position: an up for each held press, and the end of a pause. */
export function looseEnds<W>(run: Run<W>): readonly GameEvent[] {
  let held = nothingHeld
  let isPaused = false
  for (const { event: input } of landmarksOf(run, run.position)) {
    held = trackHeld(input, held)
    if (input.kind === 'message' && input.name === hostMessages.pause) isPaused = true
    if (input.kind === 'message' && input.name === hostMessages.resume) isPaused = false
  }
  return [...held.map(cancelPress), ...(isPaused ? [message(hostMessages.resume)] : [])]
}
