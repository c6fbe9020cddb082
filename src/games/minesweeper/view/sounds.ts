import { melody, type Sound } from 'sheen'
import { status, type Board } from '../rules/board.js'

const blip = (pitch: number, slideTo: number, seconds: number): Sound =>
  melody([{ pitch, slideTo, seconds, wave: 'triangle', volume: 0.12 }])

/** The sound of a move, if it makes one. Undo is silent. */
export function soundOf(before: Board, after: Board): Sound | undefined {
  const opened = before.safeLeft - after.safeLeft
  if (after.exploded && !before.exploded) {
    return melody([{ pitch: 150, slideTo: 35, seconds: 0.45, wave: 'sawtooth', volume: 0.2 }])
  }
  if (opened > 0 && status(after) === 'won') {
    return melody([523, 659, 784, 1047].map((pitch) => ({ pitch, seconds: 0.11, wave: 'triangle', volume: 0.2 })))
  }
  if (opened > 0) return opened > 8 ? blip(330, 660, 0.09) : blip(440, 400, 0.03)
  if (after.flags === before.flags) return undefined
  return after.flags > before.flags ? blip(700, 940, 0.05) : blip(700, 520, 0.05)
}
