import type { Json } from './decode/json.js'
import type { Point } from './geometry/point.js'

/** Which modifier keys were held. */
export type Modifiers = {
  readonly shift: boolean
  readonly ctrl: boolean
  readonly alt: boolean
  readonly meta: boolean
}

/** A key went down or came up. An up has the same `key` as its down. */
export type KeyEvent = {
  readonly kind: 'key'
  readonly state: 'down' | 'up'
  /** What the key means, as browsers name it: `a`, `A`, `' '`, `Enter`, `ArrowLeft`. */
  readonly key: string
  /** Where the key is, whatever the layout: `KeyA`, `Space`, `ShiftLeft`. */
  readonly code: string
  /** Only for a letter of another alphabet: the small Latin letter on the same key. `shortcutOf` reads it. */
  readonly latin?: string
  readonly modifiers: Modifiers
  readonly at: Point
}

/** A mouse button or a finger went down or came up. */
export type ButtonEvent = {
  readonly kind: 'button'
  readonly state: 'down' | 'up'
  readonly button: 'left' | 'middle' | 'right'
  readonly modifiers: Modifiers
  readonly at: Point
  /** Tells fingers apart. The mouse is 0. */
  readonly pointer: number
  readonly touch: boolean
  /** The press was taken away, by a pause or a long press for example, so this up is no click. */
  readonly cancelled: boolean
}

/** The mouse or a finger moved. */
export type MotionEvent = { readonly kind: 'motion'; readonly at: Point; readonly pointer: number }

/** The wheel turned by some notches. Positive is up, away from the player. */
export type WheelEvent = { readonly kind: 'wheel'; readonly by: number; readonly at: Point }

/** The display has a new width and height. */
export type ResizeEvent = { readonly kind: 'resize'; readonly size: Point }

/** A toolbar command, an effect's answer or news from the network. Names that start with `sheen:` are the host's. */
export type MessageEvent = { readonly kind: 'message'; readonly name: string; readonly value: Json }

/** Something that happened to a game. `at` is in picture coordinates. */
export type GameEvent = KeyEvent | ButtonEvent | MotionEvent | WheelEvent | ResizeEvent | MessageEvent

/** No modifier key is held. */
export const noModifiers: Modifiers = { shift: false, ctrl: false, alt: false, meta: false }

/**
 * A message event.
 * @example message('undo') // => { kind: 'message', name: 'undo', value: null }
 */
export const message = (name: string, value: Json = null): MessageEvent => ({ kind: 'message', name, value })

/** The names of the messages that hosts send. */
export const hostMessages = {
  /** Play was paused, or the page was hidden. */
  pause: 'sheen:pause',
  /** Play goes on. The value is `'shown'` if only the page came back into view, and `null` if the player asked. */
  resume: 'sheen:resume',
  /** An effect failed. The value is `{ effect, name, reason }`. */
  failed: 'sheen:failed',
  /** The answer to `watchPreferences`. The value is `{ dark, reducedMotion }`. */
  preferences: 'sheen:preferences',
  /** The progress of `preload`. The value is `{ finished, total, failed, done }`. */
  loading: 'sheen:loading',
  /** The line has changed, after `startTyping`. The value is `{ text, from, to }`. */
  text: 'sheen:text',
  /** A pad has changed, after `watchGamepads`. The value is a `Pad`, with `unplugged: true` if it has gone. */
  gamepad: 'sheen:gamepad',
  /** The first answer to `watchGamepads` on a phone or a tablet, where a game may draw a pad of its own. */
  touchScreen: 'sheen:touchScreen',
  /** Whether the game fills the screen, after `setFullScreen`. */
  fullScreen: 'sheen:fullScreen',
} as const

/** Rounds a coordinate to 1/64 of a pixel, with no -0, so that it survives JSON unchanged. */
export const tidyCoordinate = (value: number): number => Math.round(value * 64) / 64 + 0
