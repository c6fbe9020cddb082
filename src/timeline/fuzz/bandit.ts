import type { Dice } from './dice.js'

/** Learns which of some options are worth their cost, while it goes on using them. */
export class Bandit<A> {
  readonly #arms: readonly { readonly option: A; worth: number; cost: number }[]

  constructor(options: readonly A[]) {
    this.#arms = options.map((option) => ({ option, worth: 0.15, cost: 1000 }))
  }

  /** Each option gets time by the square of its yield, and even the worst gets a little. */
  pick(dice: Dice, among?: readonly A[]): A {
    const arms = this.#arms.filter(({ option }) => among?.includes(option) ?? true)
    const best = Math.max(...arms.map(({ worth, cost }) => worth / cost))
    return dice.weighted(arms, ({ worth, cost }) => {
      const share = worth / cost / best
      return (0.05 + share * share) / cost
    }).option
  }

  /** Notes what an option has just been worth, from 0 to 1, and what it cost. */
  review(option: A, worth: number, cost: number): void {
    const arm = this.#arms.find((one) => one.option === option)!
    arm.worth += (worth + 0.001 - arm.worth) / 24
    arm.cost += (cost - arm.cost) / 8
  }
}
