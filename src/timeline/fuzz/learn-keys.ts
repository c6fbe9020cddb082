// A game listens to a key if pressing it leads to another world than pressing a key that no game knows.

import { contentsOf, isContainer } from '../contents.js'
import type { Script } from '../tape.js'
import type { Dice } from './dice.js'
import { allKeys, commonKeys, Keyboard, modifierKeys, nameOfChord, plainDown, type Chord } from './keyboard.js'
import type { Moment } from './moment.js'

const unknownKey = 'F19'

/** The chords that a game is known to listen to. */
export class KnownKeys {
  readonly #chords = new Map<string, { readonly chord: Chord; merit: number }>()

  get isEmpty(): boolean {
    return this.#chords.size === 0
  }

  get names(): readonly string[] {
    return [...this.#chords.keys()]
  }

  /** A chord to press. The likeliest are those that work in many worlds, and where few others do. */
  pick(dice: Dice): Chord {
    if (this.isEmpty) return [dice.pick(commonKeys)]
    return dice.weighted([...this.#chords.values()], ({ chord, merit }) => Math.sqrt(merit) / chord.length).chord
  }

  /** Notes all the chords that were heard in one world. */
  add(chords: readonly Chord[]): void {
    for (const chord of chords) {
      const name = nameOfChord(chord)
      const known = this.#chords.get(name) ?? { chord, merit: 0 }
      // Where Shift runs and an arrow walks, the two together are nothing new.
      const isBlend = chord.length > 1 && chord.every((key) => chords.some((other) => `${other}` === key))
      known.merit += (isBlend || chord[0] === 'ShiftRight' ? 0.1 : 1) / chords.length
      this.#chords.set(name, known)
    }
  }
}

/** Plays some inputs from the moment under trial, and gives the moment that they lead to. */
export type Trial<W> = (script: Script) => Moment<W>

/**
 * Tries every key at one moment, alone and then under some modifiers, yielding after each. `onHeard` is given the
 * world with the key and the world without it.
 */
export function* tryKeys<W>(
  { held }: Moment<W>,
  modifiers: Chord,
  ticks: number,
  trial: Trial<W>,
  onHeard: (chord: Chord, withKey: Moment<W>, without: Moment<W>) => void,
): Generator<void> {
  function worldAfter(chord: Chord): Moment<W> {
    const keyboard = new Keyboard(held)
    const wait = ticks > 0 ? [ticks] : []
    return trial([...keyboard.hold(chord), ...wait, ...keyboard.release(chord)])
  }
  const fingers = new Keyboard(held)
  const baseline = worldAfter([unknownKey])
  const modified = modifiers.length > 0 ? worldAfter([...modifiers, unknownKey]) : baseline
  for (const key of allKeys) {
    if (fingers.holds([key])) continue
    const { key: meaning, code } = plainDown(key)
    const names = [meaning, meaning.toLowerCase(), meaning.toUpperCase(), code, unknownKey, unknownKey.toLowerCase()]
    const alone = worldAfter([key])
    if (differ(alone.world, baseline.world, names)) onHeard([key], alone, baseline)
    if (modifiers.length > 0 && !modifierKeys.includes(meaning)) {
      const under = worldAfter([...modifiers, key])
      const isNew = (fewer: Chord): boolean => differ(under.world, worldAfter([...fewer, key]).world, modifiers)
      const subsets = modifiers.map((modifier) => modifiers.filter((other) => other !== modifier))
      if (differ(under.world, modified.world, names) && subsets.every(isNew))
        onHeard([...modifiers, key], under, modified)
    }
    yield
  }
}

const maxCompared = 20_000

/** Whether two worlds differ by more than a note of which key was pressed, as in `lastKey` or `{ a: false }`. */
function differ(first: unknown, second: unknown, names: readonly unknown[]): boolean {
  const partsOf = (part: object): ArrayLike<unknown> =>
    Symbol.iterator in part && !(part instanceof Map)
      ? contentsOf(part)
      : (part instanceof Map ? [...part] : Object.entries(part))
          .filter(([key, value]) => value || !names.includes(key))
          .flat()
  const pending: unknown[] = [first, second]
  for (let compared = 0; pending.length > 0 && compared < maxCompared; compared++) {
    const [a, b] = [pending.pop(), pending.pop()]
    if (a === b || typeof a === 'function' || (names.includes(a) && names.includes(b))) continue
    if (!isContainer(a) || !isContainer(b)) return true
    if ('modifiers' in a && 'modifiers' in b) continue
    const [inA, inB] = [partsOf(a), partsOf(b)]
    if (inA.length !== inB.length) return true
    for (let index = 0; index < inA.length; index++) if (inA[index] !== inB[index]) pending.push(inA[index], inB[index])
  }
  return false
}
