// What tells one program from another, so that two never share a room.

import type { GameEvent } from '../core/event.js'
import { range } from '../core/geometry/numbers.js'
import { oneTick, step, type Input } from '../core/step.js'
import { watchImpureCalls } from '../runtime/impure-calls.js'
import { click, press } from '../timeline/gestures.js'
import { inputFrom } from '../timeline/seats.js'
import { checksum, mix, type KnownSums } from './checksum.js'
import { sharedGame, type TogetherRules } from './rules.js'
import { sizeOf } from './tiles.js'
import { toDigits } from './wire/digits.js'

const usualKeys = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'w', 'd', 's', 'a', ' ', 'Enter']

/** The text of a program's functions says nothing of the constants and helpers that they use, so its play counts too. */
export function fingerprintOf<W>(rules: TogetherRules<W>): string {
  const { name, players, fps, options, render, handle, update } = rules
  const sources = [render, handle, update].map((source) => String(source).replace(/\s/g, ''))
  const written = checksum([name, players, fps, options, sources])
  return toDigits(written, 6) + toDigits(sumOfTrial(rules), 6)
}

/** Every player holds each of the usual keys for a moment, and clicks. */
function trialInputs<W>({ players, fps, display }: TogetherRules<W>): readonly Input[] {
  const [width, height] = sizeOf(display)
  const byAll = (event: GameEvent): readonly Input[] => range(players).map((player) => inputFrom({ player, event }))
  const wait = fps > 0 ? [oneTick, oneTick] : []
  const point: GameEvent = { kind: 'motion', at: [width / 8, -height / 8], pointer: 0 }
  const presses = [...usualKeys.map((key) => press(key)), click(...point.at)]
  return [...byAll(point), ...presses.flatMap(([down, up]) => [...byAll(down), ...wait, ...byAll(up)])]
}

/** The trial ends at a throw, and at a call such as `Math.random`: copies of a faulty program must meet to be told so. */
function sumOfTrial<W>(rules: TogetherRules<W>): number {
  const game = sharedGame(rules, 0)
  const known: KnownSums = new WeakMap()
  let isPure = true
  let sum = 0
  const stopWatching = watchImpureCalls(() => (isPure = false))
  try {
    let world = game.init(1)
    for (const input of trialInputs(rules)) {
      if (!isPure) break
      // Engines differ in the last digits of `Math.sin` and its like, which does not make another program.
      sum = mix(
        sum,
        checksum(world, known, (exact) => Math.round(Math.fround(exact) * 1000)),
      )
      world = step(game, input, world)
    }
  } catch {
    // Real play reports the throw, if it comes to it.
  } finally {
    stopWatching()
  }
  return sum
}
