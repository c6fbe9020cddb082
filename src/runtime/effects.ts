// The one interpreter of effects. A host supplies only its performers: how it plays a sound, stores a value and so on.

import type { Json } from '../core/decode/json.js'
import type { Effect } from '../core/effect.js'
import { reasonOf } from '../core/errors/reason.js'
import { hostMessages, message, type MessageEvent } from '../core/event.js'
import type { Live } from './live.js'
import { createQueue, type Eventually } from './queue.js'

/** Sends a message to the game that asked. It throws if the value cannot be sent. */
export type Answer = (name: string, value: Json) => void

/** How a host carries out each kind of effect. Whatever one of them throws or rejects with, the game is told. */
export type Performers = {
  readonly [Kind in Exclude<Effect['kind'], 'restart'>]: (effect: Extract<Effect, { kind: Kind }>) => Eventually<void>
}

export type SoundEffectKind = Extract<Effect['kind'], `${string}Sound${string}`>
export type DeviceEffectKind = 'startTyping' | 'stopTyping' | 'watchGamepads' | 'setCursor'

/** What the interpreter needs of a host. */
type EffectHost = {
  /** The performers for one run. They clean up when `signal` aborts. */
  performers(answer: Answer, signal: AbortSignal): Eventually<Performers>
  /** Why an effect may not run now, if it may not. */
  refusal?(effect: Effect): string | undefined
}

type Send = (answer: MessageEvent) => void
type Runner = { perform(effect: Effect): void; close(): void }

/** Carries out a live game's effects, and gives their answers to `send`. No answer outlives the run that asked. */
export function runEffects<W>(live: Live<W>, host: EffectHost, send: Send = live.send): void {
  let runner: Runner | undefined
  live.watch((news) => {
    if (news.kind === 'begin' || live.halts.has('ended')) {
      runner?.close()
      runner = undefined
    } else if (news.kind === 'effect') {
      runner ??= createRunner(host, (answer) => send(live.admit(answer)))
      runner.perform(news.effect)
    }
  })
}

function createRunner(host: EffectHost, send: Send): Runner {
  const closing = new AbortController()
  const performers = host.performers(answer, closing.signal)
  const inTurn = createQueue()

  function answer(name: string, value: Json): void {
    // Going through JSON now makes the live game see just what a replay will.
    if (!closing.signal.aborted) send(message(name, JSON.parse(JSON.stringify(value ?? null))))
  }

  async function attempt(effect: Effect, refusal: string | undefined): Promise<void> {
    try {
      // Waiting here also keeps an answer from arriving in the middle of the step that asked for it.
      const ready = await performers
      if (refusal !== undefined) throw new Error(refusal)
      if (effect.kind === 'restart') throw new Error('A run cannot restart before its first step.')
      if (!Object.hasOwn(ready, effect.kind))
        throw new Error('This is no effect; make effects with functions such as store.')
      if (effect.kind === 'request') closing.signal.throwIfAborted()
      await ready[effect.kind](effect as never)
    } catch (thrown) {
      answer(hostMessages.failed, { effect: effect.kind, name: subjectOf(effect), reason: reasonOf(thrown) })
    }
  }

  return {
    perform(effect) {
      const refusal = host.refusal?.(effect)
      // Jobs take turns, so that their answers come in the order they were asked for.
      if (effect.kind === 'request') void inTurn(() => attempt(effect, refusal))
      else void attempt(effect, refusal)
    },
    close: () => closing.abort(),
  }
}

/** The key, name or address that an effect is about. A game's mistake may have put anything in the effect's place. */
function subjectOf(effect: Effect): string | null {
  const { key, name, sound } = Object(effect)
  return key ?? name ?? sound?.url ?? null
}
