import * as O from 'fp-ts/lib/Option.js'
import { endOf, type Weighed } from './analysis.js'
import type { Spend } from './budget.js'
import type { Clue } from './clues.js'
import { boxRisks, countGroup, tallyAt, type Group } from './group.js'
import { shareMines, type Remainder } from './share.js'
import type { Place } from './sheet.js'
import type { Survey } from './survey.js'
import { addTallies, sum } from './tally.js'

/** One way that things could turn out. */
type Outcome = {
  /** How many of the watched cells are mines. */
  readonly value: number
  /** The chance of that, given that the safe cell is safe. */
  readonly chance: number
  /** Its end state in the merged group's diagram. */
  readonly state: number
}

type Imagined = {
  readonly outcomes: readonly Outcome[]
  /** The groups that the cells were in, as one. */
  readonly merged: Group
  /** The other groups: those whose number of mines is open to news from elsewhere, and those whose number is not. */
  readonly swayed: readonly Weighed[]
  readonly fixed: readonly Weighed[]
  readonly remainder: Remainder
}

export type Aftermath = {
  readonly groups: readonly Pick<Weighed, 'group' | 'risks'>[]
  readonly free: number
  readonly freeRisk: number
}

/**
 * Supposes that one cell is safe and that we are told how many of some others are mines, as when a cell is opened.
 * Only the groups that those cells are in are counted again, and one count serves for all the outcomes.
 */
export function imagine(safe: Place, watched: readonly Place[], survey: Survey, spend: Spend): Imagined {
  const touched: Weighed[] = []
  let { free } = survey.remainder
  for (const place of [safe, ...watched]) {
    const weighed = survey.groupOf.get(place)
    if (!weighed) free--
    else if (!touched.includes(weighed)) touched.push(weighed)
  }
  const clues: Clue[] = []
  for (const { group } of touched) {
    for (const clue of group.clues) {
      clues.push(clue.cells.includes(safe) ? { ...clue, cells: clue.cells.filter((place) => place !== safe) } : clue)
    }
  }
  clues.push({ at: safe, cells: watched, least: 0, most: watched.length })
  spend(100 * clues.length + 20 * survey.groups.length)

  const merged = countGroup(clues, survey.sheet.stride, spend)
  const others = survey.groups.filter((weighed) => !touched.includes(weighed))
  const fixed = others.filter(({ tally }) => tally.counts.length === 1)
  const swayed = others.filter(({ tally }) => tally.counts.length > 1)
  const swayedTallies = swayed.map(({ tally }) => tally)
  const mines = survey.remainder.mines - sum(fixed.map(({ tally }) => tally.fewest))
  const remainder = { mines, free, odds: survey.remainder.odds }

  const tallies = merged.diagram.ends.map(({ state }) => tallyAt(state, merged))
  const whole = addTallies(tallies)
  // No cell of a survey is certainly a mine, so the supposition always leaves some layout.
  const overall = O.toUndefined(shareMines([whole, ...swayedTallies], remainder, spend))!.shares[0]!

  const outcomes = merged.diagram.ends.map(({ state, value }, index): Outcome => {
    const tally = tallies[index]!
    const shift = tally.fewest - whole.fewest
    const parts = tally.counts.map((count, at) =>
      count === 0 ? 0 : (overall[at + shift]! * count) / whole.counts[at + shift]!,
    )
    return { value, state, chance: sum(parts) / sum(overall) }
  })
  return { outcomes: outcomes.filter(({ chance }) => chance > 0), merged, swayed, fixed, remainder }
}

/** The risks that would follow from one outcome. */
export function aftermath({ state }: Outcome, imagined: Imagined, spend: Spend): Aftermath {
  const { merged, swayed, fixed, remainder } = imagined
  const tallies = [tallyAt(state, merged), ...swayed.map(({ tally }) => tally)]
  const { shares, freeRisk } = O.toUndefined(shareMines(tallies, remainder, spend))!
  const groups = [
    { group: merged, risks: boxRisks(state, shares[0]!, merged, spend) },
    ...swayed.map(({ group }, at) => ({ group, risks: boxRisks(endOf(group), shares[at + 1]!, group, spend) })),
    ...fixed,
  ]
  return { groups, free: remainder.free, freeRisk }
}
