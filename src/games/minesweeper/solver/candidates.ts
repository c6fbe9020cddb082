// Looking ahead from a cell is dear, so only the cells that might be the best guess get that far.

import type { Spend } from './budget.js'
import { tossChances } from './coin-toss.js'
import { countAround, mark, touches, type Place } from './sheet.js'
import { undecidedAround, type Survey } from './survey.js'
import { sum } from './tally.js'

type Candidate = {
  readonly place: Place
  /** Its safety, raised where it may be part of a coin toss: dying there loses a game that was half lost anyway. */
  readonly worth: number
  /** Whether it is part of a coin toss in every layout where it is a mine, so that trying it costs nothing extra. */
  readonly isFree: boolean
}

/** A candidate is at least this nearly as safe as the safest cell. */
const nearlyAsSafe = 0.85
/** How many cells are tried that no number touches but that touch cells which one does. */
const nearbyTries = 4
const tossWeight = 0.9
const roundingError = 1e-9

/** The cells worth looking ahead from, the most promising first. */
export function candidatesIn(survey: Survey, dead: ReadonlySet<Place>, spend: Spend): Candidate[] {
  const { risks, groupOf, freeRisk } = survey
  const living = survey.undecided.filter((place) => !dead.has(place))
  const safest = living.reduce((best, place) => Math.max(best, 1 - risks[place]!), 0)
  const bar = nearlyAsSafe * safest

  // A coin toss can be as risky as one in two.
  const linked = living.filter((place) => groupOf.has(place) && 1 - risks[place]! >= Math.min(bar, 0.5 - roundingError))
  const unlinked = 1 - freeRisk < bar ? [] : living.filter((place) => !groupOf.has(place))
  const candidates = [...linked, ...likeliestToOpenUp(unlinked, survey)].map((place) => {
    const risk = risks[place]!
    // The further a cell is behind the safest, the likelier a toss must be to make up for it.
    const tosses = tossChances(place, Math.max(0.003, (safest - (1 - risk)) / 6), survey, spend)
    const worth = (1 - risk) * (1 + tossWeight * Math.min(risk, sum(tosses)))
    return { place, worth, isFree: tosses.some((chance) => chance > risk * (1 - roundingError)) }
  })
  return candidates.filter(({ worth, isFree }) => isFree || worth >= bar).sort((a, b) => b.worth - a.worth)
}

/** Cells that could show only one number, and so would teach nothing. These are the plain cases. */
export function deadCells({ groups, undecided, sheet }: Survey): Set<Place> {
  const dead = new Set(undecided.filter((place) => countAround(mark.undecided, place, sheet) === 0))
  for (const { group } of groups) {
    for (const { cells } of group.clues) {
      for (const place of cells) {
        if (countAround(mark.undecided, place, sheet) !== cells.length - 1) continue
        if (cells.every((other) => other === place || touches(other, place, sheet))) dead.add(place)
      }
    }
  }
  return dead
}

/** Of the many cells that no number touches, the few whose neighbours are likeliest to be all safe. */
function likeliestToOpenUp(unlinked: readonly Place[], survey: Survey): Place[] {
  const { risks, groupOf, sheet } = survey
  const nearby = new Set<Place>()
  for (const place of groupOf.keys()) for (const other of undecidedAround(place, survey)) nearby.add(other)

  const rated: { place: Place; clear: number }[] = []
  let loneliest: Place[] = []
  let fewest = Infinity
  for (const place of unlinked) {
    if (nearby.has(place)) {
      const clear = undecidedAround(place, survey).reduce((chance, other) => chance * (1 - risks[other]!), 1)
      rated.push({ place, clear })
    } else if (countAround(mark.undecided, place, sheet) < fewest) {
      // Far from the numbers every cell has the same risk, so the best is the one with the fewest neighbours.
      fewest = countAround(mark.undecided, place, sheet)
      loneliest = [place]
    }
  }
  rated.sort((a, b) => b.clear - a.clear)
  return [...loneliest, ...rated.slice(0, nearbyTries).map(({ place }) => place)]
}
