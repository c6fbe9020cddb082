// What the screens ask of the host: music, files, stored values and the whole screen.

import { adjustSound, fadeOutSound, load, pauseSound, playSound, preload, resumeSound } from 'sheen'
import { setFullScreen, stopAllSounds, store, type Effect } from 'sheen'
import { controlEffects } from '../controls/track.js'
import { items, storedKeys, type HasControls, type Screens, type Setup } from './screens.js'

const fadeSeconds = 0.3

/** Music goes on in silence while the sound is off, so that it is there when the sound comes back. */
const volumeFor = ({ isMuted }: Screens<unknown>): number => (isMuted ? 0 : 1)

const ifHeard = ({ isMuted }: Screens<unknown>, effects: readonly Effect[] = []): readonly Effect[] =>
  isMuted ? effects.filter(({ kind }) => kind !== 'playSound') : effects

const roundEffects = <W>({ game, music = [] }: Setup<W>, state: Screens<W>): readonly Effect[] => [
  ...music.map((part) => playSound(part, { loop: true, volume: volumeFor(state) })),
  ...ifHeard(state, game.startEffects?.(state.play)),
]

export function startScreenEffects<W extends HasControls>(setup: Setup<W>, state: Screens<W>): readonly Effect[] {
  const { files = [], music = [] } = setup
  return [
    ...controlEffects(null, state.play.controls),
    load(storedKeys.best),
    load(storedKeys.isMuted),
    ...(files.length > 0 ? [preload(files)] : []),
    // A saved run may resume in the middle of a round.
    ...(state.screen === 'playing' || state.screen === 'paused' ? roundEffects(setup, state) : []),
    ...(state.screen === 'paused' ? music.map(pauseSound) : []),
  ]
}

export function screenEffects<W extends HasControls>(
  setup: Setup<W>,
  before: Screens<W>,
  after: Screens<W>,
): readonly Effect[] {
  const { game, music = [] } = setup
  const isSameRound = before.seed === after.seed
  const { controls } = after.play
  const switchesScreen =
    after.screen !== 'playing' && controls !== before.play.controls && controls.chosen === items.fullScreen
  const muting = (): readonly Effect[] => [
    store(storedKeys.isMuted, after.isMuted),
    ...music.map((part) => adjustSound(part, { volume: volumeFor(after) })),
  ]
  return [
    ...controlEffects(before.play.controls, controls),
    ...(switchesScreen ? [setFullScreen(!after.isFullScreen)] : []),
    ...(before.isMuted === after.isMuted ? [] : muting()),
    ...(before.screen === after.screen ? [] : arrivalEffects(setup, before, after)),
    ...(isSameRound ? ifHeard(after, game.effects?.(before.play, after.play)) : []),
  ]
}

function arrivalEffects<W>(setup: Setup<W>, before: Screens<W>, after: Screens<W>): readonly Effect[] {
  const { music = [], fanfare } = setup
  if (after.screen === 'title') return [stopAllSounds()]
  if (after.screen === 'paused') return music.map(pauseSound)
  if (after.screen === 'playing')
    return before.screen === 'paused' && before.seed === after.seed
      ? music.map(resumeSound)
      : [stopAllSounds(), ...roundEffects(setup, after)]
  if (before.screen !== 'playing') return after.best === before.best ? [] : [store(storedKeys.best, after.best)]
  return [
    ...music.map((part) => fadeOutSound(part, fadeSeconds)),
    ...ifHeard(after, fanfare && after.result?.won ? [playSound(fanfare)] : []),
    // Another tab may have beaten the score meanwhile.
    load(storedKeys.best),
  ]
}
