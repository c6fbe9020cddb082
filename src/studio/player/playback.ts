import { maxCatchUpSeconds } from '../../runtime/pace.js'
import { inputsOf, type Run } from '../../timeline/run.js'

/** A game with no clock has no record of time, so its inputs are shown this far apart. */
const secondsWithoutClock = { motion: 0.015, other: 0.15 }

/** Calls `show` on each frame with the position that is due, then with nothing at the end. Returns a way to stop. */
export function playBack<W>(current: () => Run<W>, show: (position?: number) => void): () => void {
  let previous: number | undefined
  let owedSeconds = 0
  let frame = requestAnimationFrame(onFrame)

  function onFrame(now: number): void {
    const run = current()
    if (run.position >= run.length) return show()
    frame = requestAnimationFrame(onFrame)
    owedSeconds += Math.min((now - (previous ?? now)) / 1000, maxCatchUpSeconds)
    previous = now
    const { fps } = run.game
    let position = run.position
    for (const input of inputsOf(run, position)) {
      if (owedSeconds <= 0) break
      const steps = typeof input === 'number' ? Math.min(input, Math.ceil(owedSeconds * fps) || input) : 1
      if (fps > 0) owedSeconds -= typeof input === 'number' ? steps / fps : 0
      else
        owedSeconds -=
          typeof input !== 'number' && input.kind === 'motion' ? secondsWithoutClock.motion : secondsWithoutClock.other
      position += steps
    }
    if (position > run.position) show(position)
  }

  return () => cancelAnimationFrame(frame)
}
