import { entryIn } from '../../core/collections.js'
import type { Dice } from './dice.js'
import { commonKeys, keysNamedIn, nameOfChord, type Chord } from './keyboard.js'

/** The chords that a game is known to listen to. */
export class KnownKeys {
  readonly #chords = new Map<string, { readonly chord: Chord; merit: number }>()
  /** Keys that the source names. One that opens a door does nothing anywhere else, so it is pressed on suspicion. */
  readonly #suspects: readonly string[]

  constructor(source: string) {
    this.#suspects = keysNamedIn(source)
  }

  get isEmpty(): boolean {
    return this.#chords.size === 0
  }

  get names(): readonly string[] {
    return [...this.#chords.keys()]
  }

  /** The keys that are worth trying often. */
  get likely(): readonly string[] {
    return [...new Set([...commonKeys, ...this.#suspects, ...[...this.#chords.values()].flatMap(({ chord }) => chord)])]
  }

  /** A chord to press. The likeliest are those that work in many worlds, and where few others do. */
  pick(dice: Dice): Chord {
    if (this.#suspects.length > 0 && dice.chance(0.1)) return [dice.pick(this.#suspects)]
    if (this.isEmpty) return [dice.pick(commonKeys)]
    return dice.weighted([...this.#chords.values()], ({ chord, merit }) => Math.sqrt(merit) / chord.length).chord
  }

  /** Notes all the chords that were heard in one world. */
  add(chords: readonly Chord[]): void {
    for (const chord of chords) {
      const known = entryIn(this.#chords, nameOfChord(chord), () => ({ chord, merit: 0 }))
      // Where Shift runs and an arrow walks, the two together are nothing new.
      const isBlend = chord.length > 1 && chord.every((key) => chords.some((other) => `${other}` === key))
      known.merit += (isBlend || chord[0] === 'ShiftRight' ? 0.1 : 1) / chords.length
    }
  }
}
