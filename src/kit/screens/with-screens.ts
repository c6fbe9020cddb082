import * as O from 'fp-ts/lib/Option.js'
import { blank, color, pictures, rectangleSolid, themeFor, translate } from 'sheen'
import type { Game, Picture, Point, Theme } from 'sheen'
import type { Controls } from '../controls/controls.js'
import { announceControls, drawControls } from '../controls/view.js'
import { screenEffects, startScreenEffects } from './effects.js'
import { firstScreen, handleScreens, updateScreens } from './flow.js'
import type { ScreenOptions, Screens, Setup } from './screens.js'

/**
 * A game with a title screen, a pause menu, an end screen, music, and a best score that is kept with a typed name. It
 * looks after the world's `controls` as `withControls` does, and adds the action `pause` unless you have bound it. The
 * game runs only while it is being played, and a round ends when it has an `outcome`. It needs no `handle`.
 */
export function withScreens<W extends { readonly controls: Controls }>(
  game: Omit<Game<W>, 'handle'> & Partial<Pick<Game<W>, 'handle'>>,
  options: ScreenOptions = {},
): Game<Screens<W>> {
  const setup: Setup<W> = { ...options, game }
  const { describe, invariant, commands } = game
  return {
    ...game,
    init: (seed) => firstScreen(setup, seed),
    render: ({ play, loaded }) =>
      pictures([
        game.render(play),
        drawControls(play.controls, options.theme),
        loaded < 1 ? drawLoading(loaded, play.controls.size, options.theme) : blank,
      ]),
    handle: (event, state) => handleScreens(event, setup, state),
    update: (seconds, state) => updateScreens(seconds, setup, state),
    startEffects: (state) => startScreenEffects(setup, state),
    effects: (before, after) => screenEffects(setup, before, after),
    outcome: ({ play }) => game.outcome?.(play) ?? O.none,
    announce: ({ play }) => announceControls(play.controls) || (game.announce?.(play) ?? ''),
    describe: describe && (({ play }) => describe(play)),
    invariant: invariant && (({ play }) => invariant(play)),
    commands: commands && (({ play, screen }) => (screen === 'playing' ? commands(play) : [])),
  }
}

/** A bar along the foot of the display, where no dialog reaches. */
function drawLoading(share: number, [width, height]: Point, theme: Theme = themeFor(true)): Picture {
  const thickness = 0.025 * Math.min(width, height)
  const filled = translate(((share - 1) * width) / 2, 0, rectangleSolid(share * width, thickness))
  const bar = pictures([color(theme.card, rectangleSolid(width, thickness)), color(theme.accent, filled)])
  return translate(0, (thickness - height) / 2, bar)
}
