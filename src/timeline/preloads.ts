// A run by itself carries out no effects. Tools that step through one answer `preload`, or a loading screen would stay.

import * as O from 'fp-ts/lib/Option.js'
import type { Effect } from '../core/effect.js'
import type { GameEvent } from '../core/event.js'
import { loadedAtOnce } from '../core/world/loading.js'
import { seek, send, type Run } from './run.js'

/** The answers to the preloads among some effects. A mistake in those is left for a real host to report. */
export const answersToPreloads = (ask: () => readonly Effect[] | undefined): readonly GameEvent[] =>
  O.toUndefined(
    O.tryCatch(() => ask()?.flatMap((effect) => (effect.kind === 'preload' ? [loadedAtOnce(effect.urls)] : []))),
  ) ?? []

/** A game could answer each preload's end with another. */
const maxRounds = 20

/** A run that has just begun, or has grown from `before`, after the answers to what it asked to preload meanwhile. */
export function withPreloadsAnswered<W>(run: Run<W>, before?: Run<W>): Run<W> {
  let answers = before
    ? answersSince(before.position, run)
    : answersToPreloads(() => run.game.startEffects?.(run.world))
  let answered = run
  for (let round = 0; round < maxRounds && answers.length > 0; round++) {
    const { position } = answered
    answered = send(answers, answered)
    answers = answersSince(position, answered)
  }
  return answered
}

function answersSince<W>(position: number, run: Run<W>): readonly GameEvent[] {
  const { game } = run
  if (!game.effects) return []
  const answers: GameEvent[] = []
  for (let here = seek(position, run); here.position < run.position;) {
    const { world } = here
    const next = (here = seek(here.position + 1, here))
    answers.push(...answersToPreloads(() => game.effects?.(world, next.world)))
  }
  return answers
}
