import type { Json } from './decode/json.js'
import { clamp } from './geometry/numbers.js'
import type { Sound } from './sound.js'
import { maxTypedLength } from './world/typing.js'

/** Something a game asks its host to do. Answers and failures come back as `message` events. */
export type Effect =
  | {
      readonly kind: 'playSound'
      readonly sound: Sound
      readonly loop: boolean
      readonly volume?: number
      readonly rate?: number
      readonly fadeIn?: number
    }
  | {
      readonly kind: 'adjustSound'
      readonly sound: Sound
      readonly volume?: number
      readonly rate?: number
      readonly seconds: number
    }
  | { readonly kind: 'fadeOutSound'; readonly sound: Sound; readonly seconds: number }
  | { readonly kind: 'pauseSound'; readonly sound: Sound }
  | { readonly kind: 'resumeSound'; readonly sound: Sound }
  | { readonly kind: 'stopSound'; readonly sound: Sound }
  | { readonly kind: 'stopAllSounds' }
  | { readonly kind: 'preload'; readonly urls: readonly string[] }
  | { readonly kind: 'startTyping'; readonly text: string; readonly label: string; readonly maxLength: number }
  | { readonly kind: 'stopTyping' }
  | { readonly kind: 'watchGamepads' }
  | { readonly kind: 'setCursor'; readonly cursor: string }
  | { readonly kind: 'setFullScreen'; readonly isOn: boolean }
  | { readonly kind: 'store'; readonly key: string; readonly value: Json }
  | { readonly kind: 'load'; readonly key: string }
  | { readonly kind: 'restart' }
  | { readonly kind: 'request'; readonly name: string; readonly value: Json }
  | { readonly kind: 'watchPreferences' }
  | { readonly kind: 'connect'; readonly name: string; readonly url: string }
  | { readonly kind: 'transmit'; readonly name: string; readonly value: Json }
  | { readonly kind: 'disconnect'; readonly name: string }

/**
 * Plays a sound once, or with `loop` until it is stopped. At `volume` and `rate` 1 it is as recorded, and rate 2 is
 * twice as fast and an octave higher. `fadeIn` is in seconds.
 * @example playSound(sound('theme.ogg'), { loop: true, volume: 0.5, fadeIn: 2 })
 */
export const playSound = (
  sound: Sound,
  {
    loop = false,
    ...levels
  }: { readonly loop?: boolean; readonly volume?: number; readonly rate?: number; readonly fadeIn?: number } = {},
): Effect => ({ ...levels, kind: 'playSound', sound, loop })

/**
 * Changes the volume or the rate of a sound that is playing, at once or over some `seconds`.
 * @example adjustSound(sound('theme.ogg'), { volume: 0.2, seconds: 0.5 })
 */
export const adjustSound = (
  sound: Sound,
  { seconds = 0, ...levels }: { readonly volume?: number; readonly rate?: number; readonly seconds?: number },
): Effect => ({ ...levels, kind: 'adjustSound', sound, seconds })

/** Fades a sound to silence over some seconds, and then stops it. */
export const fadeOutSound = (sound: Sound, seconds: number): Effect => ({ kind: 'fadeOutSound', sound, seconds })

/** Holds a sound where it has got to, until `resumeSound`. */
export const pauseSound = (sound: Sound): Effect => ({ kind: 'pauseSound', sound })

/** Plays on from where `pauseSound` held a sound. */
export const resumeSound = (sound: Sound): Effect => ({ kind: 'resumeSound', sound })

/** Stops a sound wherever it is playing. */
export const stopSound = (sound: Sound): Effect => ({ kind: 'stopSound', sound })

/** Stops every sound of this game. */
export const stopAllSounds = (): Effect => ({ kind: 'stopAllSounds' })

/**
 * Fetches images and sounds ahead of their first use. Pass events to `trackLoading` to follow its progress, which ends
 * in `done` even if some files fail.
 * @example const startEffects = () => [preload(['walk-1.png', 'walk-2.png', 'jump.wav'])]
 */
export const preload = (urls: readonly string[]): Effect => ({ kind: 'preload', urls })

/**
 * Lets the player edit a line of text, with accents, paste and a phone's keyboard. Pass events to `trackTyping`, and
 * draw the line yourself. Until `stopTyping`, only Enter, Escape and the up and down arrows arrive as keys. Asking
 * again replaces the text. A screen reader calls the field by its `label`.
 * @example startTyping('', { label: 'Your name', maxLength: 20 })
 */
export const startTyping = (
  text: string = '',
  { label = 'Text', maxLength = maxTypedLength }: { readonly label?: string; readonly maxLength?: number } = {},
): Effect => ({ kind: 'startTyping', text, label, maxLength: clamp(0, maxTypedLength, Math.floor(maxLength)) })

/** Gives the keys back to the game, and puts a phone's keyboard away. */
export const stopTyping = (): Effect => ({ kind: 'stopTyping' })

/** Asks for news of gamepads for the rest of the run. Pass events to `trackGamepads`. */
export const watchGamepads = (): Effect => ({ kind: 'watchGamepads' })

/** Sets the mouse's cursor over the game to a CSS cursor, such as `pointer`, `crosshair`, `grab`, `none` or `default`. */
export const setCursor = (cursor: string): Effect => ({ kind: 'setCursor', cursor })

/**
 * Fills the screen with the game, or ends that. Browsers allow it only just after a click, a tap or a key, so it may
 * wait for the next. Each change, such as the player's Escape, then arrives as `sheen:fullScreen`.
 */
export const setFullScreen = (isOn: boolean): Effect => ({ kind: 'setFullScreen', isOn })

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
