// How to play on from a kept world.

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
}

export function makePlan(style: Style, keys: KnownKeys, dice: Dice): Plan {
  const [mainKey, second, third] = [keys.pick(dice), keys.pick(dice), keys.pick(dice)]
  return { style, mainKey, sideKey: second === mainKey ? third : second, fidget: dice.pick([0.15, 0.4, 0.7]) }
}

/** A plan that has worked before, and a main key and a side key that should lead on. */
export type Advice = { readonly plan: Plan | undefined; readonly keys: readonly [Chord?, Chord?] }

/** Learns which styles are worth their cost in one game. */
export class Planner {
  readonly #ways = styles.map((style) => ({ style, worth: 0.15, cost: 1000 }))

  planFor(advice: Advice | undefined, keys: KnownKeys, dice: Dice): Plan {
    const { plan: proven, keys: [mainKey, sideKey] = [] } = advice ?? {}
    if (mainKey && dice.chance(0.7)) {
      const plan = makePlan(this.#pickStyle(['steering', 'tapping'], dice), keys, dice)
      // The way up may be to run, and to jump now and then.
      if (sideKey && dice.chance(0.25)) return { ...plan, mainKey: sideKey, sideKey: mainKey }
      return { ...plan, mainKey, sideKey: sideKey && dice.chance(0.75) ? sideKey : plan.sideKey }
    }
    const fresh = makePlan(
      this.#pickStyle(keys.isEmpty && dice.chance(0.9) ? stylesWithoutKeys : styles, dice),
      keys,
      dice,
    )
    if (!proven || dice.chance(proven.style === 'waiting' ? 0.7 : 0.4)) return fresh
    return dice.chance(0.5) ? proven : { ...fresh, style: proven.style, mainKey: proven.mainKey }
  }

  review({ style }: Plan, worth: number, cost: number): void {
    const way = this.#ways[styles.indexOf(style)]!
    way.worth += (worth + 0.0005 - way.worth) / 24
    way.cost += (cost - way.cost) / 8
  }

  /** Each style gets time by the square of its yield, and even the worst gets a little. */
  #pickStyle(among: readonly Style[], dice: Dice): Style {
    const ways = this.#ways.filter(({ style }) => among.includes(style))
    const best = Math.max(...ways.map(({ worth, cost }) => worth / cost))
    return dice.weighted(ways, ({ worth, cost }) => {
      const share = worth / cost / best
      return (0.04 + share * share) / cost
    }).style
  }
}
