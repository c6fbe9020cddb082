import { hostMessages, message, type GameEvent, type MessageEvent } from '../event.js'

/** How far `preload` has got. `finished` counts the files that `failed` too, so it always reaches `total`. */
export type Loading = {
  readonly finished: number
  readonly total: number
  readonly failed: readonly string[]
  readonly done: boolean
}

/** What to assume until the host has answered `preload`. */
export const nothingLoaded: Loading = { finished: 0, total: 1, failed: [], done: false }

/**
 * Follows the answers to `preload`. Any other event leaves the progress as it is.
 * @example trackLoading(message('sheen:loading', { finished: 2, total: 2, done: true }), nothingLoaded).done // => true
 */
export function trackLoading(event: GameEvent, loading: Loading): Loading {
  if (event.kind !== 'message' || event.name !== hostMessages.loading) return loading
  const { finished, total, failed, done }: Partial<Record<keyof Loading, unknown>> = Object(event.value)
  return {
    finished: Number(finished) || 0,
    total: Number(total) || 0,
    failed: Array.isArray(failed) ? failed.map(String) : [],
    done: done === true,
  }
}

/** The last answer to a `preload`, for hosts that have nothing to wait for. */
export function loadedAtOnce(urls: readonly string[], failed: readonly string[] = []): MessageEvent {
  const total = new Set(urls).size
  return message(hostMessages.loading, { finished: total, total, failed, done: true })
}
