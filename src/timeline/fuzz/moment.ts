import type { Held } from '../../core/world/held.js'
import type { Script } from '../tape.js'
import type { Requests } from './requests.js'

/** A world, with how it was reached and all that is needed to play on from it. */
export type Moment<W> = {
  readonly world: W
  readonly seed: number
  /** The moment before, and the event or the wait that led from it. A first world has none. */
  readonly past?: { readonly moment: Moment<W>; readonly input: Script[number] }
  readonly steps: number
  readonly ticks: number
  readonly held: Held
  /** In a game for several, what each player holds. `held` is player 0's alone. */
  readonly heldBy?: { readonly [player: number]: Held }
  readonly requests: Requests
}

/** The inputs that led to a moment: from the first world, or from an earlier moment. */
export function scriptTo<W>(moment: Moment<W> | undefined, from?: Moment<W>): Script {
  const inputs: Script[number][] = []
  for (let at = moment; at?.past && at !== from; at = at.past.moment) inputs.push(at.past.input)
  return inputs.reverse()
}

/** The moment some inputs earlier, but not before `first`. */
export function rewind<W>(count: number, moment: Moment<W>, first?: Moment<W>): Moment<W> {
  let at = moment
  for (let left = count; left > 0 && at.past && at !== first; left--) at = at.past.moment
  return at
}
