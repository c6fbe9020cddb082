import { WebSocket } from 'ws'
import { createRunner, type Answer, type EffectRunner, type Performers } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { createNetwork } from '../../runtime/network.js'
import { hostMessages } from '../../core/event.js'
import { createJobRunner } from './jobs.js'
import { storedValues } from './stored-values.js'

export type TerminalEffectOptions = {
  /** The shipped game's name or the game's file, for the process that runs its jobs. */
  readonly source: string
  /** The address that relative `connect` addresses start from, as a page's own would. */
  readonly server: string
}

/** Carries out the effects of each run of a game. Sound is left out. Gives a function that ends them all. */
export function runEffects<W>(live: Live<W>, { source, server }: TerminalEffectOptions): () => void {
  const values = storedValues(live.game.name)
  const jobs = createJobRunner()
  let runner: EffectRunner | undefined

  function makePerformers(answerNow: Answer, signal: AbortSignal): Performers {
    // As in a page, an answer never arrives in the middle of the step that asked for it.
    const answer: Answer = (name, value) => queueMicrotask(() => answerNow(name, value))
    const network = createNetwork(answerNow, (url) => new WebSocket(url))
    signal.addEventListener('abort', () => network.closeAll())
    return {
      playSound() {},
      stopSound() {},
      store: ({ key, value }) => values.store(key, value),
      load: ({ key }) => answer(key, values.load(key)),
      request: async ({ name, value }) =>
        answer(name, await jobs.run({ source, options: live.game.options, name, value }, signal)),
      watchPreferences: () => answer(hostMessages.preferences, { dark: isDark(), reducedMotion: false }),
      connect: (effect) => network.perform({ ...effect, url: new URL(effect.url, server).href }),
      transmit: network.perform,
      disconnect: network.perform,
    }
  }

  live.watch((news) => {
    if (news.kind === 'effect') runner?.perform(news.effect)
    if (news.kind !== 'begin') return
    runner?.close()
    runner = createRunner(live, makePerformers)
  })
  return () => {
    runner?.close()
    jobs.close()
  }
}

/** Some terminals name their background in `COLORFGBG`, where 7 and 15 are white. Most others are dark. */
const isDark = (): boolean => !/;(7|15)$/.test(process.env.COLORFGBG ?? '')
