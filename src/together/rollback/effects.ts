// Which effects to carry out, when a frame may be played many times. A sound cannot wait to be confirmed, and must not
// repeat. Every other effect waits.

import type { Effect } from '../../core/effect.js'
import { framesPerSecond } from '../wire/messages.js'
import type { Played, Timeline } from './timeline.js'

/** A sound that has been played for a frame which is not confirmed yet. */
export type Heard = { readonly sound: string; readonly frame: number }

/** A sound from longer ago than this is history, as it is for someone who comes back. */
const staleFrames = framesPerSecond

const isShortSound = (effect: Effect): effect is Extract<Effect, { kind: 'playSound' }> =>
  effect.kind === 'playSound' && !effect.loop

/**
 * The effects that are due now that some frames are confirmed and the forecast is new. A rollback may move a sound to
 * another frame or change its volume, so each sound is paired with one like it that was heard, and plays only if none was.
 */
export function effectsDue<W>(
  confirmed: readonly Played<W>[],
  { frames, forecast }: Timeline<W>,
  present: number,
  heard: readonly Heard[],
): readonly [due: readonly Effect[], heard: readonly Heard[]] {
  const due: Effect[] = []
  const unpaired = [...heard]
  const paired: Heard[] = []
  for (const { frame, effects } of confirmed.concat(forecast)) {
    for (const effect of effects) {
      if (effect.kind === 'restart')
        throw new Error('One player cannot restart a room; begin the next round in the world itself.')
      if (!isShortSound(effect)) {
        if (frame < frames) due.push(effect)
        continue
      }
      const sound = JSON.stringify(effect.sound)
      const index = unpaired.findIndex((other) => other.sound === sound)
      if (index >= 0) unpaired.splice(index, 1)
      else if (present - frame <= staleFrames) due.push(effect)
      paired.push({ sound, frame })
    }
  }
  return [due, [...paired, ...unpaired].filter(({ frame }) => frame >= frames)]
}
