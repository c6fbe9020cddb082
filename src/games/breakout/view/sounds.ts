import { melody, type Sound } from 'sheen'
import { isBreakable } from '../rules/field.js'
import type { Hit } from '../rules/flight.js'
import type { Phase, World } from '../world.js'

const tune = (seconds: number, ...pitches: readonly number[]): Sound =>
  melody(pitches.map((pitch) => ({ pitch, seconds, wave: 'triangle' })))

const phaseSounds: { readonly [phase in Phase]?: Sound } = {
  flying: melody([{ pitch: 330, slideTo: 520, seconds: 0.08, wave: 'triangle' }]),
  missed: melody([{ pitch: 300, slideTo: 90, seconds: 0.4, wave: 'triangle' }]),
  cleared: tune(0.1, 523, 659, 784, 1047),
  lost: tune(0.22, 330, 262, 220, 147),
  won: tune(0.13, 523, 659, 784, 1047, 784, 1047, 1319),
}

/** A streak of bricks climbs this scale. */
const brickPitches = [523, 587, 659, 784, 880, 1047, 1175, 1319]

/** What a step sounds like: at most one sound. */
export function soundsOf(before: World, after: World): readonly Sound[] {
  const ofPhase = after.phase === before.phase ? undefined : phaseSounds[after.phase]
  if (ofPhase) return [ofPhase]
  const hit = after.hits === before.hits ? undefined : after.hits.at(-1)
  return hit ? [soundOfHit(hit, after.streak)] : []
}

function soundOfHit(hit: Hit, streak: number): Sound {
  if (hit.kind === 'paddle') return tune(0.07, 262)
  if (hit.kind !== 'brick') return tune(0.04, 196)
  if (!isBreakable(hit.brick)) return melody([{ pitch: 1480, seconds: 0.04, wave: 'square', volume: 0.06 }])
  return tune(0.07, brickPitches[Math.min(streak, brickPitches.length) - 1]!)
}
