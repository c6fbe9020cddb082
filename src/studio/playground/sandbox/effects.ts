import type { Effect } from '../../../core/effect.js'
import { hostMessages, message, type MessageEvent } from '../../../core/event.js'
import type { Game } from '../../../core/game.js'
import type { Json } from '../../../core/decode/json.js'

/** What the game has stored. It lasts as long as the sandbox, which is until the next edit, or until a new game. */
const stored = new Map<string, Json>()

export const forgetStored = (): void => stored.clear()

/** Carries out an effect as far as a sandbox can, and gives its answers. Sounds are silent here. */
export function perform(game: Game<unknown>, effect: Effect): readonly MessageEvent[] {
  const failed = (name: string, reason: string): MessageEvent =>
    message(hostMessages.failed, { effect: effect.kind, name, reason })
  switch (effect.kind) {
    case 'store':
      stored.set(effect.key, JSON.parse(JSON.stringify(effect.value)))
      return []
    case 'load':
      return [message(effect.key, stored.get(effect.key) ?? null)]
    case 'request': {
      const job = game.jobs?.[effect.name]
      return [job ? message(effect.name, job(effect.value)) : failed(effect.name, 'The game has no such job.')]
    }
    case 'connect':
      return [failed(effect.name, 'There is no network here; download the project to use it.')]
    default:
      return []
  }
}
