// Keeps a player's frames in step with the room's. A game has no clock but its ticks, so all times here are in ticks.

import { clamp } from '../../core/geometry/numbers.js'

export type Clock = {
  /** This machine's own ticks so far. It misses some whenever it stalls or is hidden. */
  readonly ticks: number
  /** The latest round trips to the relay. */
  readonly trips: readonly number[]
  /** What the room's clock is believed to say. */
  readonly estimate: number
  /** The frame being shown. It follows the estimate smoothly, and never goes back. */
  readonly frame: number
}

export const newClock: Clock = { ticks: 0, trips: [], estimate: 0, frame: 0 }

/** A lag of more frames than this is made up in one jump. */
const jumpFrames = 12
/** How much of each small error is believed. One beat may be late by chance. */
const trust = 0.2
/** A late beat says little, as many come together after a hitch in the network. */
const mostLateness = 5
/** The frame is left alone while it is this near the estimate. */
const slack = 1.5

const roundTrip = ({ trips }: Clock): number => trips.toSorted((a, b) => a - b)[trips.length >> 1] ?? 0

export const withPong = (sent: number, clock: Clock): Clock => ({
  ...clock,
  trips: [...clock.trips.slice(-4), clock.ticks - sent],
})

/** A beat says what the room's clock was half a round trip ago. */
export function withBeat(now: number, clock: Clock): Clock {
  const error = now + roundTrip(clock) / 2 - clock.estimate
  const estimate = clock.estimate + (error > jumpFrames ? error : trust * Math.max(-mostLateness, error))
  return { ...clock, estimate, frame: estimate - clock.frame > jumpFrames ? Math.round(estimate) : clock.frame }
}

/** A tick is one frame, but now and then two or none, to close a gap. The clock stops at `lastFrame`. */
export function ticked(lastFrame: number, clock: Clock): Clock {
  const estimate = Math.min(clock.estimate + 1, lastFrame)
  const gap = estimate - (clock.frame + 1)
  const correction = Math.abs(gap) > slack && clock.ticks % 3 === 0 ? Math.sign(gap) : 0
  const frame = clamp(clock.frame, Math.max(clock.frame, lastFrame), clock.frame + 1 + correction)
  return { ...clock, ticks: clock.ticks + 1, estimate, frame }
}
