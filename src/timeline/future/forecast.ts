// Trails are worked out a little at a time, so that scrubbing and tuning stay quick however slow the game is.

import * as O from 'fp-ts/lib/Option.js'
import { blank, type Picture } from '../../core/picture/picture.js'
import type { Preferences } from '../../core/world/preferences.js'
import type { Clock } from '../checkpoints.js'
import { sameValue } from '../contents.js'
import { drawerFor } from '../inspect/appearance.js'
import { changedPart, rewind, takeSnapshot } from '../mistakes/snapshot.js'
import type { Run } from '../run.js'
import { screenSizeOf } from '../screen-size.js'
import { worldsAhead } from './ahead.js'
import { movementBetween, type Movement } from './movement.js'
import { trailsOf } from './trails.js'

/** The trails so far. They grow each time that the same question is asked, until they are complete. */
export type Forecast = { readonly picture: Picture; readonly isComplete: boolean }

/** Gives what will move in the seconds after a run's position, as seen by the camera there. */
type Forecaster = (run: Run<unknown>, seconds: number, preferences: Preferences) => Forecast

const turnMilliseconds = 100
const maxTurns = 50
const mostLooksPerSecond = 20
const mostLooks = 80
const maxWatchedValues = 100_000

function* movementsAhead<W>(run: Run<W>, seconds: number, preferences: Preferences): Generator<Movement, undefined> {
  const draw = drawerFor(preferences, run)
  const view = screenSizeOf(run)
  let earlier = draw(run)
  for (const coming of worldsAhead(run, seconds, Math.max(1 / mostLooksPerSecond, seconds / mostLooks))) {
    const later = draw(coming)
    const movement = movementBetween(earlier, later, view)
    if (!movement) return
    yield movement
    earlier = later
  }
}

function* forecasts<W>(run: Run<W>, ahead: Iterator<Movement, undefined>, clock: Clock): Generator<Forecast, never> {
  const present = takeSnapshot(run.world, maxWatchedValues)
  const movements: Movement[] = []
  for (let turn = 1; ; turn++) {
    const deadline = clock() + turnMilliseconds
    let next: Movement | undefined
    // The trails end where the game would throw. Playing on will say why.
    while ((next = O.toUndefined(O.tryCatch(() => ahead.next().value)))) {
      movements.push(next)
      if (clock() >= deadline) break
    }
    // A beginner's `update` may change its world in place. That is undone, and then there is no going on from it.
    const isComplete = !next || turn === maxTurns || changedPart(present) !== undefined
    rewind(present)
    const forecast = { picture: trailsOf(movements, screenSizeOf(run)), isComplete }
    do yield forecast
    while (isComplete)
  }
}

/** A forecaster goes on with the latest question, and forgets any before it. */
export function createForecaster(clock: Clock): Forecaster {
  let latest: { run: Run<unknown>; settings: unknown; answers: Iterator<Forecast, never> } | undefined
  return (run, seconds, preferences) => {
    if (seconds * run.game.fps === 0) return { picture: blank, isComplete: true }
    const settings = [seconds, preferences]
    if (latest?.run !== run || !sameValue(latest.settings, settings))
      latest = { run, settings, answers: forecasts(run, movementsAhead(run, seconds, preferences), clock) }
    return latest.answers.next().value
  }
}
