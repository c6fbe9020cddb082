// Keys as a real keyboard sends them: a modifier is a key of its own, and changes those that are pressed under it.

import { entryIn } from '../../core/collections.js'
import type { KeyEvent, Modifiers } from '../../core/event.js'
import type { Held } from '../../core/world/held.js'
import { press } from '../gestures.js'

/** Some keys pressed together, such as `['Control', 'z']`. A capital is its small letter under Shift. */
export type Chord = readonly string[]

export const commonKeys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', ' ', 'Enter']
export const modifierKeys = ['Shift', 'Control', 'Alt', 'Meta']
export const allKeys = [
  ...commonKeys,
  ...'abcdefghijklmnopqrstuvwxyz0123456789+-=,./?;\'[]\\`*!<>#@:_()%$&^"',
  ...'Escape Backspace Tab Delete Insert Home End PageUp PageDown CapsLock'.split(' '),
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
  ...Array.from({ length: 10 }, (_, digit) => `Numpad${digit}`),
  ...modifierKeys,
  'ShiftRight',
]

/** The chord that types a character. */
export const chordFor = (character: string): Chord =>
  /^[A-Z]$/.test(character) ? ['Shift', character.toLowerCase()] : [character]

/** A chord as people write it. */
export function nameOfChord(chord: Chord): string {
  const [first, second = ''] = chord
  if (chord.length === 2 && first === 'Shift' && /^[a-z]$/.test(second)) return second.toUpperCase()
  return chord.map((key) => (key === ' ' ? 'Space' : key)).join('+')
}

const plainDowns = new Map<string, KeyEvent>()

/** A key going down by itself. A key that shares its meaning with another is named by its code. */
export function plainDown(name: string): KeyEvent {
  return entryIn(plainDowns, name, () => {
    const meaning = name.replace(/^Numpad|(?<=Shift)Right$/, '')
    return meaning === name ? press(name)[0] : { ...press(meaning)[0], code: name }
  })
}

/** A key that no game knows. */
export const unknownKey = 'F19'

/** All that a game might call some keys. */
export const namesOf = (keys: readonly string[]): readonly string[] =>
  keys.map(plainDown).flatMap(({ key, code }) => [key, key.toLowerCase(), key.toUpperCase(), code])

export const keyNames: ReadonlySet<unknown> = new Set(namesOf([...allKeys, unknownKey]))

/** The keys that some source code may be naming, as `'e'` and `KeyE` both name E. */
export function keysNamedIn(source: string): readonly string[] {
  const names = new Set(
    [...source.matchAll(/(["'`])(.)\1|\w{2,}/g)].map(([word, , quoted]) => quoted?.toLowerCase() ?? word),
  )
  return allKeys.filter((key) => names.has(key) || names.has(plainDown(key).code))
}

/** The fingers on a keyboard. Each method gives the events that it causes. */
export class Keyboard {
  #down: readonly KeyEvent[]

  constructor(held: Held) {
    this.#down = held.filter((event) => event.kind === 'key')
  }

  get modifiers(): Modifiers {
    return modifiersUnder(this.#down)
  }

  holds(chord: Chord): boolean {
    return chord.every((name) => this.#down.some(({ code }) => code === plainDown(name).code))
  }

  hold(chord: Chord): readonly KeyEvent[] {
    return chord.flatMap((name) => {
      if (this.holds([name])) return []
      const plain = plainDown(name)
      const modifiers = modifiersUnder([...this.#down, plain])
      const key = modifiers.shift && /^[a-z]$/.test(plain.key) ? plain.key.toUpperCase() : plain.key
      const event = { ...plain, key, modifiers }
      this.#down = [...this.#down, event]
      return [event]
    })
  }

  /** Lets go of some keys, the last first, or of them all. */
  release(chord?: Chord): readonly KeyEvent[] {
    const codes = chord?.map((name) => plainDown(name).code)
    return this.#letGo((code) => codes?.includes(code) ?? true)
  }

  #letGo(isChosen: (code: string) => boolean): readonly KeyEvent[] {
    return this.#down
      .filter(({ code }) => isChosen(code))
      .reverse()
      .map((event) => {
        this.#down = this.#down.filter((other) => other !== event)
        return { ...event, state: 'up', modifiers: modifiersUnder(this.#down) }
      })
  }

  holdOnly(chord: Chord): readonly KeyEvent[] {
    const codes = chord.map((name) => plainDown(name).code)
    return [...this.#letGo((code) => !codes.includes(code)), ...this.hold(chord)]
  }

  tap(chord: Chord): readonly KeyEvent[] {
    return [...this.release(chord), ...this.hold(chord), ...this.release(chord)]
  }
}

function modifiersUnder(down: readonly KeyEvent[]): Modifiers {
  const has = (name: string): boolean => down.some(({ key }) => key === name)
  return { shift: has('Shift'), ctrl: has('Control'), alt: has('Alt'), meta: has('Meta') }
}
