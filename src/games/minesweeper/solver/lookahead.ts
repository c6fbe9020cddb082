// A guess is judged by the chance of surviving it, and by how safe the best few moves would be afterwards.
// The idea of weighing a second move, progress and coin tosses is from David Hill's solvers.

import type { Spend } from './budget.js'
import { candidatesIn, deadCells } from './candidates.js'
import { aftermath, imagine, type Aftermath } from './imagine.js'
import type { Place } from './sheet.js'
import { undecidedAround, type Survey } from './survey.js'

/** A cell to try when none is safe, and the grounds for choosing it. */
export type Guess = {
  readonly place: Place
  readonly grounds: 'coinToss' | 'playedOut' | 'lookedAhead' | 'safest'
}

/** How much the risk of the safest next move counts, then that of the second safest, and so on. Found by trial. */
const nextMoveWeights = [0.42, 0.22, 0.12, 0.07]
/** The extra worth of having a safe cell to go on with. */
const progressBonus = 0.015
const ideal = 1 + progressBonus

/** Yields better and better guesses, so that the caller can stop at any time and keep the last. */
export function* betterGuesses(survey: Survey, spend: Spend): Generator<Guess> {
  const dead = deadCells(survey)
  const candidates = candidatesIn(survey, dead, spend)
  const free = candidates.find(({ isFree }) => isFree)
  if (free) return yield { place: free.place, grounds: 'coinToss' }

  let bestScore = 0
  for (const { place, worth } of candidates) {
    if (worth * ideal <= bestScore) return
    const score = worth * prospects(place, bestScore / worth, dead, survey, spend)
    if (score <= bestScore + 1e-12) continue
    bestScore = score
    yield { place, grounds: 'lookedAhead' }
  }
}

/** How good things look once this cell has proved safe. It gives up with 0 when it cannot exceed `toBeat`. */
function prospects(place: Place, toBeat: number, dead: ReadonlySet<Place>, survey: Survey, spend: Spend): number {
  const imagined = imagine(place, undecidedAround(place, survey), survey, spend)
  // A cell that can show only one number is dead after all, and a last resort.
  if (imagined.outcomes.length === 1) return 0.5
  let hoped = ideal
  for (const outcome of imagined.outcomes.toSorted((a, b) => b.chance - a.chance)) {
    hoped -= outcome.chance * (ideal - outlook(aftermath(outcome, imagined, spend), dead))
    if (hoped <= toBeat) return 0
  }
  return hoped
}

function outlook({ groups, free, freeRisk }: Aftermath, dead: ReadonlySet<Place>): number {
  const lowest = nextMoveWeights.map(() => 0.5)
  for (const { group, risks } of groups) {
    for (let index = 0; index < risks.length; index++) {
      if (risks[index]! >= lowest[lowest.length - 1]!) continue
      for (const place of group.boxes[index]!.cells) if (!dead.has(place)) keepIfLow(risks[index]!, lowest)
    }
  }
  for (let count = Math.min(lowest.length, free); count > 0; count--) keepIfLow(freeRisk, lowest)
  return lowest.reduce((score, risk, rank) => score - nextMoveWeights[rank]! * risk, lowest[0] === 0 ? ideal : 1)
}

/** Puts a risk in its place in a sorted list of fixed length, and drops the highest. */
function keepIfLow(risk: number, lowest: number[]): void {
  let carried = risk
  for (let rank = 0; rank < lowest.length; rank++) {
    const held = lowest[rank]!
    lowest[rank] = Math.min(held, carried)
    carried = Math.max(held, carried)
  }
}
