// How a page carries out effects. This file is fetched when a game first asks for one, and its heavier parts later.

import { reasonOf } from '../../core/errors/reason.js'
import { hostMessages } from '../../core/event.js'
import type { Answer, Performers } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { networkPerformers } from '../../runtime/network.js'
import { runJobOnPage } from './job-worker.js'
import { watchPreferences } from './preferences.js'
import type { Speaker } from './speaker.js'

/** How a page runs a game's effects. */
export type PageEffectOptions = { readonly worker?: () => Worker; readonly isMuted?: () => boolean }

/** The performers for one run of a game in a page. */
export function pagePerformers<W>(
  live: Live<W>,
  { worker, isMuted, showFault }: PageEffectOptions & { showFault(sentence: string): void },
  answer: Answer,
  signal: AbortSignal,
): Performers {
  const isSilent = (): boolean => isMuted?.() === true || live.halts.size > 0
  let madeSpeaker: Promise<Speaker> | undefined
  const speaker = (): Promise<Speaker> =>
    (madeSpeaker ??= import('./speaker.js').then(({ createSpeaker }) => createSpeaker(isSilent, signal)))
  const storage = (): Promise<typeof import('./stored-values.js')> => import('./stored-values.js')

  return {
    async playSound({ sound, loop }) {
      try {
        await (await speaker()).play(sound, loop)
      } catch (thrown) {
        // Few games listen for this failure, and silence would not say what is wrong.
        showFault(reasonOf(thrown))
        throw thrown
      }
    },
    stopSound: async ({ sound }) => (await speaker()).stop(sound),
    store: async ({ key, value }) => (await storage()).storeValue(live.game.name, key, value, showFault),
    load: async ({ key }) => answer(key, await (await storage()).loadValue(live.game.name, key)),
    request: async ({ name, value }) => answer(name, await runJobOnPage(live.game, name, value, worker, signal)),
    watchPreferences: () => watchPreferences((preferences) => answer(hostMessages.preferences, preferences), signal),
    ...networkPerformers({ base: document.baseURI, openSocket: (url) => new WebSocket(url) }, answer, signal),
  }
}
