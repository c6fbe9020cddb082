import type { Effect } from '../core/effect.js'
import { hostMessages, message } from '../core/event.js'
import type { Json } from '../core/decode/json.js'
import { reasonOf } from '../core/errors/reason.js'
import type { Live } from './live.js'

/** Carries out the effects of one run. */
export interface EffectRunner {
  perform(effect: Effect): void
  /** Ends whatever is still going on. No answer arrives after this. */
  close(): void
}

/** Sends a message to the game that asked. */
export type Answer = (name: string, value: Json) => void

/** How a host carries out each kind of effect. Whatever one of them throws or rejects with, the game is told. */
export type Performers = {
  readonly [Kind in Exclude<Effect['kind'], 'restart'>]: (
    effect: Extract<Effect, { kind: Kind }>,
  ) => void | Promise<void>
}

/** A runner from a host's performers, which are made for one run and clean up when `signal` aborts. */
export function createRunner<W>(
  live: Live<W>,
  makePerformers: (answer: Answer, signal: AbortSignal) => Performers,
  refusal: (effect: Effect) => string | undefined = () => undefined,
): EffectRunner {
  const closing = new AbortController()
  const answer: Answer = (name, value) => {
    // Going through JSON now makes the live game see just what a replay will.
    if (!closing.signal.aborted) live.send(message(name, JSON.parse(JSON.stringify(value ?? null))))
  }
  const performers = makePerformers(answer, closing.signal)

  async function attempt(effect: Effect): Promise<void> {
    const refused = refusal(effect)
    if (refused !== undefined) throw new Error(refused)
    if (effect.kind === 'restart') throw new Error('A run cannot restart before its first step.')
    if (!Object.hasOwn(performers, effect.kind))
      throw new Error('This is no effect; make effects with functions such as store.')
    await (performers[effect.kind] as (effect: Effect) => void | Promise<void>)(effect)
  }

  return {
    perform(effect) {
      attempt(effect).catch((thrown: unknown) =>
        answer(hostMessages.failed, { effect: effect.kind, name: subjectOf(effect), reason: reasonOf(thrown) }),
      )
    },
    close: () => closing.abort(),
  }
}

function subjectOf(effect: Effect): string | null {
  if ('key' in effect) return effect.key
  if ('name' in effect) return effect.name
  return 'sound' in effect && effect.sound.kind === 'file' ? effect.sound.url : null
}
