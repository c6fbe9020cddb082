import * as E from 'fp-ts/lib/Either.js'
import { analyse, riskMap, type Analysis, type Weighed } from './analysis.js'
import type { Spend } from './budget.js'
import { copySheet, mark, marked, markedAround, type Place } from './sheet.js'

/** An analysis laid out cell by cell, for choosing a guess. No undecided cell in it is certain either way. */
export type Survey = Analysis & {
  readonly risks: Float64Array
  readonly undecided: readonly Place[]
  /** The group of each undecided cell that a number touches. */
  readonly groupOf: ReadonlyMap<Place, Weighed>
}

/** Surveys a position that has no safe cell. Marking its certain mines first breaks its groups into smaller ones. */
export function surveyOf(given: Analysis, allMines: number, spend: Spend): Survey {
  const risks = riskMap(given)
  const certain = marked(mark.undecided, given.sheet).filter((place) => risks[place] === 1)
  const sheet = copySheet(given.sheet)
  for (const place of certain) sheet.marks[place] = mark.mine
  const analysis = certain.length === 0 ? given : E.getOrElse(() => given)(analyse(sheet, allMines, spend))

  const groupOf = new Map<Place, Weighed>()
  for (const weighed of analysis.groups) {
    for (const { cells } of weighed.group.boxes) for (const place of cells) groupOf.set(place, weighed)
  }
  return { ...analysis, risks, undecided: marked(mark.undecided, analysis.sheet), groupOf }
}

export const undecidedAround = (place: Place, { sheet }: Survey): Place[] => markedAround(mark.undecided, place, sheet)
