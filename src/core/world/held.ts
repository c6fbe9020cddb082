import { noModifiers, type ButtonEvent, type GameEvent, type KeyEvent } from '../event.js'
import { shortcutOf } from './shortcut.js'

/** The presses that have not ended yet, oldest first. */
export type Held = readonly (KeyEvent | ButtonEvent)[]

/** No key or button is down. */
export const nothingHeld: Held = []

/** Whether two events are about the same key, or the same button of the same pointer. */
export const isSamePress = (a: KeyEvent | ButtonEvent, b: KeyEvent | ButtonEvent): boolean =>
  a.kind === 'key'
    ? b.kind === 'key' && (a.code || a.key) === (b.code || b.key)
    : b.kind === 'button' && a.button === b.button && a.pointer === b.pointer

/**
 * Follows which keys and buttons are down. Call it from `handle`, and ask `isHeld` in `update`.
 * @example trackHeld(message('anything else'), nothingHeld) // => []
 */
export function trackHeld(event: GameEvent, held: Held): Held {
  if (event.kind !== 'key' && event.kind !== 'button') return held
  const others = held.filter((press) => !isSamePress(press, event))
  if (event.state === 'down') return [...others, event]
  return others.length === held.length ? held : others
}

const isNamed = (name: string, { key, code, latin }: KeyEvent): boolean =>
  key === name || code === name || latin === name || shortcutOf({ key }) === name

/**
 * Whether a key (by its `key` or its `code`) or a button (`left`, `middle`, `right`) is down.
 * A small letter is held under Shift, Caps Lock and another alphabet too. A capital is held only as a capital.
 * @example isHeld('ArrowLeft', nothingHeld) // => false
 */
export const isHeld = (name: string, held: Held): boolean =>
  held.some((press) => (press.kind === 'key' ? isNamed(name, press) : press.button === name))

/** The event that ends a press which the player did not end. */
export const cancelPress = (press: KeyEvent | ButtonEvent): GameEvent =>
  press.kind === 'key'
    ? { ...press, state: 'up', modifiers: noModifiers }
    : { ...press, state: 'up', modifiers: noModifiers, cancelled: true }

/** Moves held buttons along with their pointer, so that a cancelled drag ends where it had got to. */
export function followPointer(event: GameEvent, held: Held): Held {
  if (event.kind !== 'motion') return held
  return held.map((press) =>
    press.kind === 'button' && press.pointer === event.pointer ? { ...press, at: event.at } : press,
  )
}
