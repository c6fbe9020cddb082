import type { Effect } from '../../core/effect.js'
import { hostMessages } from '../../core/event.js'
import { reasonOf } from '../../core/errors/reason.js'
import type { Live } from '../../runtime/live.js'
import { createRunner, type Answer, type EffectRunner, type Performers } from '../../runtime/effects.js'

export type { EffectRunner }

/** How a page runs a game's effects. */
export type PageEffectOptions = {
  readonly worker?: () => Worker
  readonly isMuted?: () => boolean
  /** Why an effect may not run now, if it may not. */
  readonly refusal?: (effect: Effect) => string | undefined
}

/** Makes something on first use, and keeps it. */
function once<A>(make: () => A): () => A {
  let made: A | undefined
  return () => (made ??= make())
}

/** The effects of a game in a page. The code for each kind is fetched when a game first asks for it. */
export function createPageEffects<W>(
  live: Live<W>,
  options: PageEffectOptions,
  onFault: (sentence: string) => void,
): EffectRunner {
  function makePerformers(answer: Answer, signal: AbortSignal): Performers {
    const isSilent = (): boolean => options.isMuted?.() === true || live.halts.size > 0
    const speaker = once(async () => (await import('./speaker.js')).createSpeaker(isSilent, signal))
    const storage = once(() => import('./stored-values.js'))
    const jobs = once(async () => (await import('./job-worker.js')).createJobQueue(live, options.worker, signal))
    const network = once(async () => {
      const made = (await import('../../runtime/network.js')).createNetwork(answer)
      signal.addEventListener('abort', () => made.closeAll())
      return made
    })
    const overNetwork = async (
      effect: Extract<Effect, { kind: 'connect' | 'transmit' | 'disconnect' }>,
    ): Promise<void> => {
      const ready = await network()
      if (!signal.aborted) ready.perform(effect)
    }
    return {
      playSound: async ({ sound, loop }) =>
        (await speaker()).play(sound, loop).catch((thrown: unknown) => {
          // Few games listen for this failure, and silence would not say what is wrong.
          onFault(reasonOf(thrown))
          throw thrown
        }),
      stopSound: async ({ sound }) => (await speaker()).stop(sound),
      store: async ({ key, value }) => (await storage()).storeValue(live.game.name, key, value),
      load: async ({ key }) => answer(key, (await storage()).loadValue(live.game.name, key)),
      request: async ({ name, value }) => answer(name, await (await jobs()).run(name, value)),
      watchPreferences: () => watchPreferences(answer, signal),
      connect: overNetwork,
      transmit: overNetwork,
      disconnect: overNetwork,
    }
  }
  return createRunner(live, makePerformers, options.refusal)
}

function watchPreferences(answer: Answer, signal: AbortSignal): void {
  const dark = matchMedia('(prefers-color-scheme: dark)')
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  const tell = (): void =>
    answer(hostMessages.preferences, { dark: dark.matches, reducedMotion: reducedMotion.matches })
  for (const query of [dark, reducedMotion]) query.addEventListener('change', tell, { signal })
  tell()
}
