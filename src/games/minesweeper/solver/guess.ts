import * as O from 'fp-ts/lib/Option.js'
import { riskMap, type Analysis, type Weighed } from './analysis.js'
import { withinBudget, type Spend } from './budget.js'
import { forcedToss } from './coin-toss.js'
import { bestByPlayingOut } from './endgame.js'
import { placesIn, type Region } from './layouts.js'
import { betterGuesses, type Guess } from './lookahead.js'
import { countLayouts } from './share.js'
import { mark, marked, type Place } from './sheet.js'
import { surveyOf, undecidedAround, type Survey } from './survey.js'
import { sum } from './tally.js'

const lookingBudget = 20_000_000
const endgameBudget = 6_000_000
const maxEndgameLayouts = 1500
const maxEndgameCells = 80

/** The best guess in a position that has undecided cells, none of them safe. */
export function bestGuess(analysis: Analysis, allMines: number): Guess {
  // The best so far is kept outside the budget, so that running out still leaves an answer.
  let best: Guess | undefined
  withinBudget(lookingBudget, (spend) => {
    const survey = surveyOf(analysis, allMines, spend)
    best = exactGuess(survey, spend)
    if (!best) for (const guess of betterGuesses(survey, spend)) best = guess
  })
  return best ?? safestGuess(analysis)
}

/** A guess that is known to be the best there is. */
function exactGuess(survey: Survey, spend: Spend): Guess | undefined {
  const { groups, remainder, undecided, groupOf } = survey
  const toss = forcedToss(survey)
  if (toss !== undefined) return { place: toss, grounds: 'coinToss' }

  const island = groups.find((weighed) => isIsland(weighed, survey))
  if (island) return playOut({ groups: [island], free: [], mines: onlyTotal(island)! }, survey)

  if (undecided.length > maxEndgameCells) return undefined
  const tallies = groups.map(({ tally }) => tally)
  if (countLayouts(tallies, remainder, spend) > maxEndgameLayouts) return undefined
  return playOut({ groups, free: undecided.filter((place) => !groupOf.has(place)), mines: remainder.mines }, survey)
}

/** A small group that no other cell touches and whose number of mines is known: a game of its own. */
function isIsland(weighed: Weighed, survey: Survey): boolean {
  if (onlyTotal(weighed) === undefined || sum(weighed.tally.counts) > maxEndgameLayouts) return false
  const places = placesIn({ groups: [weighed], free: [], mines: 0 })
  const inside = (place: Place): boolean => survey.groupOf.get(place) === weighed
  return places.length <= maxEndgameCells && places.every((place) => undecidedAround(place, survey).every(inside))
}

/** The number of mines in a group, if only one is possible. */
function onlyTotal({ tally, shares }: Weighed): number | undefined {
  const first = shares.findIndex((share) => share > 0)
  return first === shares.findLastIndex((share) => share > 0) ? tally.fewest + first : undefined
}

function playOut(region: Region, { sheet }: Survey): Guess | undefined {
  const best = withinBudget(endgameBudget, (spend) => bestByPlayingOut(region, sheet, spend))
  return O.isSome(best) ? { place: best.value, grounds: 'playedOut' } : undefined
}

function safestGuess(analysis: Analysis): Guess {
  const risks = riskMap(analysis)
  const place = marked(mark.undecided, analysis.sheet).reduce((best, next) =>
    risks[next]! < risks[best]! ? next : best,
  )
  return { place, grounds: 'safest' }
}
