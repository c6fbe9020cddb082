// A run holds the preferences of whoever played it, or none at its start. It is drawn in those of whoever is looking.

import * as O from 'fp-ts/lib/Option.js'
import { hostMessages, message } from '../../core/event.js'
import type { Point } from '../../core/geometry/point.js'
import type { Color } from '../../core/picture/color.js'
import { blank, type Picture } from '../../core/picture/picture.js'
import { step } from '../../core/step.js'
import type { Preferences } from '../../core/world/preferences.js'
import { sameValue } from '../contents.js'
import { landmarksOf, type Run } from '../run.js'
import { screenSizeOf } from '../screen-size.js'

function asksAtStart<W>({ game, world }: Run<W>): boolean {
  const effects = O.toUndefined(O.tryCatch(() => game.startEffects?.(world))) ?? []
  return effects.some((effect) => effect?.kind === 'watchPreferences')
}

/**
 * A function that draws any step of a run for a viewer. A game that follows preferences is told the viewer's, and the
 * world that it answers with is drawn and thrown away, so the run stays as it is.
 */
export function drawerFor<W>(
  preferences: Preferences,
  run: Run<W>,
): (at: Pick<Run<W>, 'world' | 'position'>) => Picture {
  const { game } = run
  const answers = landmarksOf(run).flatMap(({ position, event }) =>
    event.kind === 'message' && event.name === hostMessages.preferences ? [{ position, value: event.value }] : [],
  )
  const followsPreferences = answers.length > 0 || asksAtStart(run)
  const viewersAnswer = message(hostMessages.preferences, preferences)
  return ({ world, position }) => {
    const latest = answers.findLast((answer) => answer.position < position)
    if (!followsPreferences || sameValue(latest?.value, preferences)) return game.render(world)
    const told = O.tryCatch(() => step(game, viewersAnswer, world))
    return game.render(O.getOrElse(() => world)(told))
  }
}

/** The picture at a run's position, as a viewer with these preferences sees it. */
export const pictureFor = <W>(preferences: Preferences, run: Run<W>): Picture => drawerFor(preferences, run)(run)

/** A picture, with the size and the colour of the screen that it is for. */
export type Scene = { readonly picture: Picture; readonly size: Point; readonly background: Color }

/** The screen at a run's position. It is blank if the game cannot draw that world. */
export const sceneOf = <W>(preferences: Preferences, run: Run<W>): Scene => ({
  picture: O.toUndefined(O.tryCatch(() => pictureFor(preferences, run))) ?? blank,
  size: screenSizeOf(run),
  background: run.game.background,
})
