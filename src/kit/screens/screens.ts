// What lies round the playing of a game: which screen is up, and what is kept from one round to the next.

import type { Game, Outcome, Sound, Theme } from 'sheen'
import { openMenu, openTextField } from '../controls/dialog.js'
import type { Controls } from '../controls/controls.js'

export type HasControls = { readonly controls: Controls }

/** The world of a game that `withScreens` made. */
export type Screens<W> = {
  /** The game's own world. */
  readonly play: W
  readonly screen: 'title' | 'playing' | 'paused' | 'ending' | 'naming' | 'ended'
  /** The seed of this round. The next round's is one more. */
  readonly seed: number
  /** How the round ended, once it has. Here and in `best`, the `score` is text. */
  readonly result: Result | null
  /** @private How many seconds of `ending` are left. */
  readonly wait: number
  readonly best: Best | null
  readonly isMuted: boolean
  /** @private */
  readonly isFullScreen: boolean
  /** @private The share of the files that have come, from 0 to 1. It is 1 until the host says that some are awaited. */
  readonly loaded: number
}

/** A score is kept as text, since it may be a `bigint`. */
type Best = { readonly name: string; readonly score: string }
type Result = Omit<Outcome, 'score'> & { readonly score: string }

/** What `withScreens` may be given. Every field may be left out. */
export type ScreenOptions = {
  /** Shown on the title screen, under the game's name. */
  readonly lines?: readonly string[]
  /** Sounds that loop together while a round is played. */
  readonly music?: readonly Sound[]
  /** Played when a round is won. */
  readonly fanfare?: Sound
  /** The addresses of images, sounds and fonts to fetch while the title is up, with a bar that shows how far they are. */
  readonly files?: readonly string[]
  readonly theme?: Theme
}

/** A game whose every input comes through its controls needs no `handle`. */
export type Setup<W> = ScreenOptions & { readonly game: Omit<Game<W>, 'handle'> & Partial<Pick<Game<W>, 'handle'>> }

export const storedKeys = { best: 'screens:best', isMuted: 'screens:muted' } as const

export const items = {
  play: 'Play',
  resume: 'Resume',
  restart: 'Start again',
  again: 'Play again',
  quit: 'Back to the title',
  mute: 'Sound: on',
  unmute: 'Sound: off',
  fullScreen: 'Full screen',
  skip: 'Skip',
} as const

export const withNewControls = <W extends HasControls>(controls: Controls, state: Screens<W>): Screens<W> =>
  controls === state.play.controls ? state : { ...state, play: { ...state.play, controls } }

/** Goes to a screen, and opens its dialog. */
export function show<W extends HasControls>(
  screen: Screens<W>['screen'],
  { game, lines = [] }: Setup<W>,
  state: Screens<W>,
  focus = 0,
): Screens<W> {
  const { best, result, isMuted } = state
  const { controls } = state.play
  const sound = isMuted ? items.unmute : items.mute
  const bestLine = best ? [`Best: ${best.score} by ${best.name}`] : []
  const ending = result?.won ? 'You win!' : 'Game over'

  function opened(): Controls {
    switch (screen) {
      case 'playing':
      case 'ending':
        return controls
      case 'title':
        return openMenu(
          { title: game.name, lines: [...lines, ...bestLine], items: [items.play, sound, items.fullScreen], focus },
          controls,
        )
      case 'paused': {
        const choices = [items.resume, sound, items.fullScreen, items.restart, items.quit]
        return openMenu({ title: 'Paused', items: choices, cancel: items.resume, focus }, controls)
      }
      case 'naming': {
        const asking = [`${result?.score} is the best score yet. What is your name?`]
        const placeholder = best?.name ?? 'Player'
        return openTextField({ title: ending, lines: asking, placeholder, cancel: items.skip }, controls)
      }
      case 'ended': {
        const scores = [`Score: ${result?.score}`, ...bestLine]
        return openMenu({ title: ending, lines: scores, items: [items.again, items.quit] }, controls)
      }
    }
  }
  return withNewControls(opened(), { ...state, screen })
}
