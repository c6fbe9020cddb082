import { hostMessages, message, type GameEvent } from '../core/event.js'
import { padAtRest, trackGamepads, type Pad } from '../core/world/gamepads.js'
import { cancelPress, nothingHeld, trackHeld } from '../core/world/held.js'
import { nothingLoaded, trackLoading, type Loading } from '../core/world/loading.js'
import { landmarksOf, type Run } from './run.js'

/** The events that let a player take up a run at its position. Presses, a pause and a `preload` end, and pads go. */
export function looseEnds<W>(run: Run<W>): readonly GameEvent[] {
  let held = nothingHeld
  let isPaused = false
  let pads: readonly Pad[] = []
  let loading: Loading = { ...nothingLoaded, done: true }
  for (const { event: input } of landmarksOf(run, run.position)) {
    held = trackHeld(input, held)
    pads = trackGamepads(input, pads)
    loading = trackLoading(input, loading)
    if (input.kind === 'message' && input.name === hostMessages.pause) isPaused = true
    if (input.kind === 'message' && input.name === hostMessages.resume) isPaused = false
  }
  return [
    ...held.map(cancelPress),
    ...pads.map(({ index }) => message(hostMessages.gamepad, { ...padAtRest(index), unplugged: true })),
    ...(loading.done ? [] : [message(hostMessages.loading, { ...loading, finished: loading.total, done: true })]),
    ...(isPaused ? [message(hostMessages.resume)] : []),
  ]
}
