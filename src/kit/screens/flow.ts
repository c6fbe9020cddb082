// How events and ticks lead from one screen to the next.

import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { hostMessages, nothingLoaded, trackLoading, type GameEvent } from 'sheen'
import type { Binding } from '../controls/bindings.js'
import { wasPressed } from '../controls/controls.js'
import { tickControls, trackControls } from '../controls/track.js'
import { items, show, storedKeys, withNewControls } from './screens.js'
import type { HasControls, Screens, Setup } from './screens.js'

/** The last moment of a round stays in view this long, so that a player who is still pressing chooses nothing. */
const endingSeconds = 1

const pause: Binding = { keys: ['Escape', 'p'], pad: ['start'], thumb: 'start' }

const storedBest = t.type({ name: t.string, score: t.string })

function firstWorld<W extends HasControls>({ game }: Setup<W>, seed: number): W {
  const world = game.init(seed)
  if (!world?.controls?.bindings)
    throw new Error('withScreens needs a world with controls; add them with makeControls.')
  return { ...world, controls: { ...world.controls, bindings: { pause, ...world.controls.bindings } } }
}

export function firstScreen<W extends HasControls>(setup: Setup<W>, seed: number): Screens<W> {
  const play = firstWorld(setup, seed)
  const settings = { isMuted: false, isFullScreen: false, loaded: 1 }
  return show('title', setup, { screen: 'title', play, seed, result: null, wait: 0, best: null, ...settings })
}

/** A fresh world, which still knows what is held and how big the display is. */
function nextRound<W extends HasControls>(setup: Setup<W>, state: Screens<W>): Screens<W> {
  const seed = state.seed + 1
  const world = firstWorld(setup, seed)
  const controls = { ...state.play.controls, bindings: world.controls.bindings }
  const fresh = { ...state, seed, result: null, play: { ...world, controls } }
  return setup.game.display.kind === 'fullScreen'
    ? passOn({ kind: 'resize', size: controls.size }, setup, fresh)
    : fresh
}

function withPlay<W>(play: W, culprit: string, state: Screens<W>): Screens<W> {
  if (play === undefined) throw new Error(`${culprit} returned nothing; return the world, changed or not.`)
  return play === state.play ? state : { ...state, play }
}

const passOn = <W>(event: GameEvent, { game }: Setup<W>, state: Screens<W>): Screens<W> =>
  game.handle ? withPlay(game.handle(event, state.play), 'handle', state) : state

function withHostNews<W>(event: GameEvent, state: Screens<W>): Screens<W> {
  if (event.kind !== 'message') return state
  if (event.name === hostMessages.fullScreen) return { ...state, isFullScreen: event.value === true }
  if (event.name !== hostMessages.loading) return state
  const { done, finished, total } = trackLoading(event, nothingLoaded)
  return { ...state, loaded: done || !(finished < total) ? 1 : Math.max(0, finished) / Math.max(1, total) }
}

export function handleScreens<W extends HasControls>(
  event: GameEvent,
  setup: Setup<W>,
  before: Screens<W>,
): Screens<W> {
  const tracked = withNewControls(trackControls(event, before.play.controls), before)
  const state = withHostNews(event, tracked)
  const { controls } = state.play
  if (event.kind === 'message' && event.name === storedKeys.best)
    return storedBest.is(event.value) && Number.isFinite(Number(event.value.score))
      ? refreshed(setup, { ...state, best: { name: event.value.name, score: event.value.score } })
      : state
  if (event.kind === 'message' && event.name === storedKeys.isMuted)
    return refreshed(setup, { ...state, isMuted: event.value === true })

  if (state.screen === 'playing') {
    const isAway = event.kind === 'message' && event.name === hostMessages.pause && !controls.dialog
    if (isAway) return show('paused', setup, passOn(event, setup, state))
    return wasPressed('pause', controls) ? show('paused', setup, state) : endIfOver(setup, passOn(event, setup, state))
  }
  if (controls.chosen !== null || controls.typed !== null)
    return answered(setup, before.play.controls.dialog?.focus, state)
  // Under a screen the game hears only what it would be wrong without.
  const isNews = event.kind === 'message' || event.kind === 'resize' || (event.kind === 'key' && event.state === 'up')
  return isNews ? passOn(event, setup, state) : state
}

/** Opens the menu again, so that it tells of what has just been loaded. */
const refreshed = <W extends HasControls>(setup: Setup<W>, state: Screens<W>): Screens<W> =>
  state.screen === 'naming' ? state : show(state.screen, setup, state, state.play.controls.dialog?.focus)

function answered<W extends HasControls>(setup: Setup<W>, focus: number | undefined, state: Screens<W>): Screens<W> {
  const { chosen, typed } = state.play.controls
  if (typed !== null && state.result)
    return show('ended', setup, { ...state, best: { name: typed, score: state.result.score } })
  switch (chosen) {
    case items.mute:
    case items.unmute:
      return show(state.screen, setup, { ...state, isMuted: !state.isMuted }, focus)
    case items.fullScreen:
      return show(state.screen, setup, state, focus)
    case items.restart:
    case items.again:
      return show('playing', setup, nextRound(setup, state))
    case items.quit:
      return show('title', setup, nextRound(setup, state))
    case items.skip:
      return show('ended', setup, state)
    default:
      return show('playing', setup, state)
  }
}

export function updateScreens<W extends HasControls>(seconds: number, setup: Setup<W>, state: Screens<W>): Screens<W> {
  if (state.screen === 'ending')
    return state.wait > seconds ? { ...state, wait: state.wait - seconds } : showResult(setup, state)
  if (state.screen !== 'playing') return state
  const moved = withPlay(setup.game.update(seconds, state.play), 'update', state)
  return endIfOver(setup, withNewControls(tickControls(moved.play.controls), moved))
}

function endIfOver<W extends HasControls>(setup: Setup<W>, state: Screens<W>): Screens<W> {
  const outcome = O.toUndefined(setup.game.outcome?.(state.play) ?? O.none)
  if (!outcome) return state
  const result = { ...outcome, score: String(outcome.score) }
  const closed = withNewControls({ ...state.play.controls, dialog: null }, state)
  const ending = show('ending', setup, { ...closed, result, wait: endingSeconds })
  // Without a clock, the wait would never end.
  return setup.game.fps > 0 ? ending : showResult(setup, ending)
}

function showResult<W extends HasControls>(setup: Setup<W>, state: Screens<W>): Screens<W> {
  const { result, best } = state
  const lead = Number(result?.score) - Number(best?.score)
  const isBest = result?.ranked && (!best || (result.better === 'higher' ? lead > 0 : lead < 0))
  return show(isBest ? 'naming' : 'ended', setup, state)
}
