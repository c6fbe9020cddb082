// How to play on from a kept world.

import { Bandit } from './bandit.js'
import type { Dice } from './dice.js'
import type { Chord } from './keyboard.js'
import type { KnownKeys } from './known-keys.js'

/** A restless player does a little of everything, and `again` repeats what led to the world. */
const styles = ['steering', 'tapping', 'pointing', 'typing', 'waiting', 'restless', 'again'] as const
export type Style = (typeof styles)[number]
const stylesWithoutKeys: readonly Style[] = ['pointing', 'waiting', 'restless', 'again']

/** A way to play for a while. It keeps to `mainKey`, as running does, and works `sideKey` now and then, as jumping does. */
export type Plan = {
  readonly style: Style
  readonly mainKey: Chord
  readonly sideKey: Chord
  /** How often it turns to another key. */
  readonly fidget: number
  /** How many gestures it goes on for without gaining ground. */
  readonly patience: number
}

export function makePlan(style: Style, keys: KnownKeys, dice: Dice, patience = Infinity): Plan {
  const [mainKey, second, third] = [keys.pick(dice), keys.pick(dice), keys.pick(dice)]
  return { style, mainKey, sideKey: second === mainKey ? third : second, fidget: dice.pick([0.15, 0.4, 0.7]), patience }
}

/** A plan that has worked before, and a main key and a side key that should lead on. */
export type Advice = { readonly plan: Plan | undefined; readonly keys: readonly [Chord?, Chord?] }

/** Learns which styles, and how much patience, are worth their cost in one game. */
export class Planner {
  readonly #styles = new Bandit(styles)
  readonly #patiences = new Bandit([2, 4, 8, 20])
  /** Whether to steer by the keys that move the player. */
  readonly #steerings = new Bandit([true, false])
  #isSteered: boolean | undefined

  planFor(advice: Advice | undefined, keys: KnownKeys, dice: Dice): Plan {
    const { plan: proven, keys: [mainKey, sideKey] = [] } = advice ?? {}
    const patience = this.#patiences.pick(dice)
    this.#isSteered = mainKey && (dice.chance(0.3) || this.#steerings.pick(dice))
    if (mainKey && this.#isSteered) {
      const plan = makePlan(this.#styles.pick(dice, ['steering', 'tapping']), keys, dice, patience)
      // The way up may be to run, and to jump now and then.
      if (sideKey && dice.chance(0.25)) return { ...plan, mainKey: sideKey, sideKey: mainKey }
      return { ...plan, mainKey, sideKey: sideKey && dice.chance(0.75) ? sideKey : plan.sideKey }
    }
    const style = this.#styles.pick(dice, keys.isEmpty && dice.chance(0.9) ? stylesWithoutKeys : styles)
    const fresh = makePlan(style, keys, dice, patience)
    if (!proven || dice.chance(proven.style === 'waiting' ? 0.7 : 0.4)) return fresh
    return dice.chance(0.5) ? { ...proven, patience } : { ...fresh, style: proven.style, mainKey: proven.mainKey }
  }

  /** Learns from an outing by the latest plan. */
  review({ style, patience }: Plan, worth: number, cost: number): void {
    this.#styles.review(style, worth, cost)
    this.#patiences.review(patience, worth, cost)
    if (this.#isSteered !== undefined) this.#steerings.review(this.#isSteered, worth, cost)
  }
}
