// A game listens to a key if pressing it leads to another world than pressing a key that no game knows.

import { contentsOf, isContainer } from '../contents.js'
import type { Script } from '../tape.js'
import { allKeys, Keyboard, modifierKeys, nameOfChord, plainDown, type Chord } from './keyboard.js'
import type { Moment } from './moment.js'

const unknownKey = 'F19'

/** The chords that a game is known to listen to. */
export class KnownKeys {
  readonly #chords = new Map<string, { readonly chord: Chord; company: number }>()

  get names(): readonly string[] {
    return [...this.#chords.keys()]
  }

  /** Each chord, with how much it is worth pressing. A key that works often, and where few others do, is worth most. */
  get weighted(): readonly (readonly [chord: Chord, weight: number])[] {
    return [...this.#chords.values()].map(({ chord, company }) => [chord, Math.sqrt(company) / chord.length])
  }

  /** Notes all the chords that were heard in one world. */
  add(chords: readonly Chord[]): void {
    for (const chord of chords) {
      const name = nameOfChord(chord)
      const known = this.#chords.get(name) ?? { chord, company: 0 }
      known.company += 1 / chords.length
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
  const baseline = worldAfter([unknownKey])
  const modified = modifiers.length > 0 ? worldAfter([...modifiers, unknownKey]) : baseline
  for (const key of allKeys) {
    if (new Keyboard(held).holds([key])) continue
    const { key: meaning, code } = plainDown(key)
    const names = [meaning, meaning.toLowerCase(), meaning.toUpperCase(), code, unknownKey, unknownKey.toLowerCase()]
    const alone = worldAfter([key])
    if (differ(alone.world, baseline.world, names)) onHeard([key], alone, baseline)
    if (modifiers.length > 0 && !modifierKeys.includes(meaning)) {
      const under = worldAfter([...modifiers, key])
      if (differ(under.world, modified.world, names) && differ(under.world, alone.world, modifiers))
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
