import * as O from 'fp-ts/lib/Option.js'

/** Counts off steps of work. Steps rather than seconds, so that every machine gives the same answer. */
export type Spend = (steps: number) => void

// One value serves every budget, because making an Error is slow and nobody reads this one.
const overBudget = Symbol('over budget')

/** The result of some work, or `none` if it tried to spend more steps than it was given. */
export function withinBudget<A>(steps: number, work: (spend: Spend) => A): O.Option<A> {
  let left = steps
  try {
    return O.some(
      work((spent) => {
        left -= spent
        if (left < 0) throw overBudget
      }),
    )
  } catch (thrown) {
    if (thrown === overBudget) return O.none
    throw thrown
  }
}
