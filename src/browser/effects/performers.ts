// How a page carries out effects. This file is fetched when a game first asks for one, and its heavier parts later.

import type { Effect } from '../../core/effect.js'
import { reasonOf } from '../../core/errors/reason.js'
import { hostMessages } from '../../core/event.js'
import type { Answer, Performers, SoundEffectKind } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { networkPerformers } from '../../runtime/network.js'
import { preloader } from '../../runtime/preloading.js'
import { devicePerformers } from '../input/devices.js'
import { fullScreenPerformer } from './full-screen.js'
import { runJobOnPage } from './job-worker.js'
import { loadFile } from './load-file.js'
import { watchPreferences } from './preferences.js'
import type { Speaker } from './speaker.js'

/** How a page runs a game's effects. */
export type PageEffectOptions = { readonly worker?: () => Worker; readonly isMuted?: () => boolean }

/** The performers for one run of a game in a page. */
export function pagePerformers<W>(
  live: Live<W>,
  {
    worker,
    isMuted = () => false,
    canvas,
    showFault,
  }: PageEffectOptions & { readonly canvas: HTMLElement; showFault(sentence: string): void },
  answer: Answer,
  signal: AbortSignal,
): Performers {
  let speaker: Promise<Speaker> | undefined
  const storage = (): Promise<typeof import('./stored-values.js')> => import('./stored-values.js')

  /** Few games listen for these failures, and silence or a gap would not say what is wrong. */
  function showAndThrow(thrown: unknown): never {
    showFault(reasonOf(thrown))
    throw thrown
  }

  function onSpeaker(effect: Extract<Effect, { kind: SoundEffectKind }>): Promise<void> {
    speaker ??= import('./speaker.js').then(({ createSpeaker }) => createSpeaker(live, isMuted, signal))
    return speaker.then((ready) => ready[effect.kind](effect as never)).catch(showAndThrow)
  }

  return {
    playSound: onSpeaker,
    adjustSound: onSpeaker,
    fadeOutSound: onSpeaker,
    pauseSound: onSpeaker,
    resumeSound: onSpeaker,
    stopSound: onSpeaker,
    stopAllSounds: onSpeaker,
    preload: preloader((url) => loadFile(url).catch(showAndThrow), answer),
    setFullScreen: fullScreenPerformer(live, canvas, answer, signal),
    ...devicePerformers(live, canvas, answer, signal),
    store: async ({ key, value }) => (await storage()).storeValue(live.game.name, key, value, showFault),
    load: async ({ key }) => answer(key, await (await storage()).loadValue(live.game.name, key)),
    request: async ({ name, value }) => answer(name, await runJobOnPage(live.game, name, value, worker, signal)),
    watchPreferences: () => watchPreferences((preferences) => answer(hostMessages.preferences, preferences), signal),
    ...networkPerformers({ base: document.baseURI, openSocket: (url) => new WebSocket(url) }, answer, signal),
  }
}
