import type { KeyEvent } from '../event.js'

/**
 * The name to match a shortcut against, on any keyboard layout: a small letter, or else the `key`. It is the letter
 * printed on the key on AZERTY and Dvorak, and the Latin one that shares the key on Cyrillic, Greek or Arabic.
 * @example shortcutOf({ key: 'Z' }) // => 'z'
 * @example shortcutOf({ key: 'я', latin: 'z' }) // => 'z'
 */
export const shortcutOf = ({ key, latin }: Pick<KeyEvent, 'key' | 'latin'>): string =>
  latin ?? (key.length === 1 ? key.toLowerCase() : key)

/** What an input method calls the keys that it has taken, and characters that are neither ASCII nor Latin. */
const notLatin = /^(Process|[^\0-~\p{sc=Latin}]+)$/u

/** The names that a host gives to a key in its event. */
export function keyNames({ key, code }: Pick<KeyEvent, 'key' | 'code'>): Pick<KeyEvent, 'key' | 'code' | 'latin'> {
  const letter = /^Key([A-Z])$/.exec(code)?.[1]
  return letter && notLatin.test(key) ? { key, code, latin: letter.toLowerCase() } : { key, code }
}
