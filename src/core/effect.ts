import type { Json } from './decode/json.js'
import type { Sound } from './sound.js'

/** Something a game asks its host to do. Answers and failures come back as `message` events. */
export type Effect =
  | { readonly kind: 'playSound'; readonly sound: Sound; readonly loop: boolean }
  | { readonly kind: 'stopSound'; readonly sound: Sound }
  | { readonly kind: 'store'; readonly key: string; readonly value: Json }
  | { readonly kind: 'load'; readonly key: string }
  | { readonly kind: 'restart' }
  | { readonly kind: 'request'; readonly name: string; readonly value: Json }
  | { readonly kind: 'watchPreferences' }
  | { readonly kind: 'connect'; readonly name: string; readonly url: string }
  | { readonly kind: 'transmit'; readonly name: string; readonly value: Json }
  | { readonly kind: 'disconnect'; readonly name: string }

/** Plays a sound once, or with `{ loop: true }` until it is stopped. */
export const playSound = (sound: Sound, { loop = false }: { readonly loop?: boolean } = {}): Effect => ({
  kind: 'playSound',
  sound,
  loop,
})

/** Stops a sound wherever it is playing. */
export const stopSound = (sound: Sound): Effect => ({ kind: 'stopSound', sound })

/**
 * Keeps a value under a key, for this game alone, until the next visit and beyond.
 * A key that starts with `tab:` belongs to one browser tab, and lasts through reloads until that tab closes.
 */
export const store = (key: string, value: Json): Effect => ({ kind: 'store', key, value })

/** Asks for a stored value. It arrives as a message named after the key, with `null` if nothing is stored. */
export const load = (key: string): Effect => ({ kind: 'load', key })

/** Begins a new run with a new seed. */
export const restart = (): Effect => ({ kind: 'restart' })

/** Runs one of the game's `jobs` away from the game loop. Its result arrives as a message with the job's name. */
export const request = (name: string, value: Json): Effect => ({ kind: 'request', name, value })

/** Asks whether the player prefers dark colours or reduced motion, now and whenever that changes. */
export const watchPreferences = (): Effect => ({ kind: 'watchPreferences' })

/**
 * Opens a WebSocket; a relative address starts from the page's. News of it arrives as messages with this name:
 * `{ kind: 'open' }`, `{ kind: 'data', value }` for each JSON value received, and `{ kind: 'closed', reason }`.
 */
export const connect = (name: string, url: string): Effect => ({ kind: 'connect', name, url })

/** Sends a value over the connection with this name. */
export const transmit = (name: string, value: Json): Effect => ({ kind: 'transmit', name, value })

/** Closes the connection with this name. */
export const disconnect = (name: string): Effect => ({ kind: 'disconnect', name })
