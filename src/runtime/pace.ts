import type { Live } from './live.js'

/** The most game time that one frame may catch up on. After a longer stall the game simply runs late. */
export const maxCatchUpSeconds = 0.25

/** How long one frame may spend on ticks. An update too slow for its own rate must not lock the player out. */
const maxBusyMilliseconds = 100

/**
 * Returns a function to call on each frame with the time in milliseconds. It runs the ticks that have come due, and
 * says what share of the wait for the next one has passed.
 */
export function pace<W>(live: Live<W>): (now: number) => number {
  let previous: number | undefined
  // Starting a little ahead keeps a display of the game's own rate from jittering between no tick and two.
  let owedSeconds = 0.002
  live.watch((news) => {
    if (news.kind === 'halt') previous = undefined
  })
  return (now) => {
    const { fps } = live.game
    owedSeconds += Math.max(0, Math.min((now - (previous ?? now)) / 1000, maxCatchUpSeconds))
    previous = now
    const due = Math.floor(owedSeconds * fps)
    if (due > 0) owedSeconds -= due / fps
    const deadline = performance.now() + maxBusyMilliseconds
    for (let done = 0; done < due && performance.now() < deadline; done++) live.tick()
    return owedSeconds * fps
  }
}
