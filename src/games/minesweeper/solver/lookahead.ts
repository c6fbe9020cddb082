// A guess is judged by the chance of surviving both it and the next move, with a little extra for uncovering safe cells.

import type { Spend } from './budget.js'
import { tossChance } from './coin-toss.js'
import type { Guess } from './guess.js'
import { imagine, type Aftermath } from './imagine.js'
import { countAround, mark, type Place } from './sheet.js'
import { undecidedAround, type Survey } from './survey.js'

export const tune = {
  layouts: 1500,
  endBudget: 6e6,
  tries: 0,
  exact: -1,
  fails: 0,
  window: 0.85,
  free: 4,
  progress: 0.02,
  toss: 0.9,
  more: 0,
  w0: 0.68,
  w1: 0.32,
  w2: 0,
  w3: 0,
  cap: 3,
}

/** Yields better and better guesses, so that the caller can stop at any time and keep the last. */
export function* rankedByLookingAhead(survey: Survey, spend: Spend): Generator<Guess> {
  const { risks } = survey
  const isDead = deadCells(survey)
  const living = survey.undecided.filter((place) => !isDead(place))
  const bar = tune.window * living.reduce((best, place) => Math.max(best, 1 - risks[place]!), 0)

  const linked = living.filter((place) => survey.groupOf.has(place) && risks[place]! <= 0.5 + 1e-9)
  const free =
    survey.freeRisk <= 1 - bar
      ? likeliestToOpenUp(
          living.filter((place) => !survey.groupOf.has(place)),
          survey,
        )
      : []
  const tosses = new Map([...linked, ...free].map((place) => [place, tossChance(place, survey, spend)]))
  for (const [place, chance] of tosses) {
    if (chance > risks[place]! - 1e-9) return yield { place, grounds: 'coinToss' }
  }
  // Dying where a coin toss was waiting anyway is only half a loss, and surviving spares the toss.
  const worth = (place: Place): number => (1 - risks[place]!) * (1 + tune.toss * tosses.get(place)!)
  const candidates = [...tosses.keys()].filter((place) => worth(place) >= bar).sort((a, b) => worth(b) - worth(a))

  let bestScore = 0
  for (const place of candidates) {
    const score = worth(place) * prospects(place, bestScore / worth(place), isDead, survey, spend)
    if (score <= bestScore + 1e-12) continue
    bestScore = score
    yield { place, grounds: 'lookedAhead' }
  }
}

/** Whether a cell could show only one number, and so would teach nothing. It finds the plain cases. */
function deadCells(survey: Survey): (place: Place) => boolean {
  const dead = new Set<Place>()
  for (const { group } of survey.groups) {
    for (const { cells } of group.clues) {
      for (const place of cells) {
        if (countAround(mark.undecided, place, survey.sheet) !== cells.length - 1) continue
        if (undecidedAround(place, survey).every((other) => cells.includes(other))) dead.add(place)
      }
    }
  }
  for (const place of survey.undecided) if (countAround(mark.undecided, place, survey.sheet) === 0) dead.add(place)
  return (place) => dead.has(place)
}

/** Of the many cells that no number touches, the few whose neighbours are likeliest to be all safe. */
function likeliestToOpenUp(free: readonly Place[], survey: Survey): Place[] {
  const { risks, groupOf } = survey
  const rated = free.map((place) => {
    const around = undecidedAround(place, survey)
    const nearNumbers = around.some((other) => groupOf.has(other))
    return { place, nearNumbers, clear: around.reduce((chance, other) => chance * (1 - risks[other]!), 1) }
  })
  rated.sort((a, b) => b.clear - a.clear)
  const lonely = rated.filter(({ nearNumbers }) => !nearNumbers).slice(0, 1)
  return [...lonely, ...rated.filter(({ nearNumbers }) => nearNumbers).slice(0, tune.free)].map(({ place }) => place)
}

/** How good things look once this cell has proved safe. It gives up with 0 when it cannot exceed `toBeat`. */
function prospects(
  place: Place,
  toBeat: number,
  isDead: (place: Place) => boolean,
  survey: Survey,
  spend: Spend,
): number {
  const ideal = 1 + tune.progress + tune.more
  if (ideal <= toBeat) return 0
  const outcomes = imagine(place, undecidedAround(place, survey), survey, spend).sort((a, b) => b.chance - a.chance)
  let hoped = ideal
  for (const { chance, aftermath } of outcomes) {
    hoped -= chance * (ideal - outlook(aftermath(), isDead))
    if (hoped <= toBeat) return 0
  }
  return outcomes.length > 1 ? hoped : hoped / 2
}

/** The safety of the next move, blended with that of its runners-up, since several good moves are better than one. */
function outlook({ groups, free, freeRisk }: Aftermath, isDead: (place: Place) => boolean): number {
  const least = [0.5, 0.5, 0.5, 0.5]
  function consider(risk: number): void {
    let carried = risk
    for (let rank = 0; rank < least.length; rank++) {
      const held = least[rank]!
      least[rank] = Math.min(held, carried)
      carried = Math.max(held, carried)
    }
  }
  for (const { group, risks } of groups) {
    for (let index = 0; index < risks.length; index++) {
      if (risks[index]! >= least.at(-1)!) continue
      for (const place of group.boxes[index]!.cells) if (!isDead(place)) consider(risks[index]!)
    }
  }
  for (let count = Math.min(least.length, free); count > 0; count--) consider(freeRisk)
  return (
    1 -
    tune.w0 * least[0]! -
    tune.w1 * least[1]! -
    tune.w2 * least[2]! -
    tune.w3 * least[3]! +
    (least[0] === 0 ? tune.progress : 0)
  )
}
