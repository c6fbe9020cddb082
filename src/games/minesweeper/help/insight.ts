import * as E from 'fp-ts/lib/Either.js'
import { riskMap, safePlaces, type Analysis } from '../solver/analysis.js'
import { numbersOn, settle } from '../solver/clues.js'
import { positionOf, readSheet } from '../solver/position.js'
import { copySheet, mark, marked, placeOf, type Place, type Sheet } from '../solver/sheet.js'

/** What the solver makes of a player's view, for the jobs that put it into words and moves. */
export type Insight = {
  /** The numbers alone. */
  readonly sheet: Sheet
  readonly mines: number
  readonly flagged: ReadonlySet<Place>
  readonly safe: readonly Place[]
  /** Missing only where the position is too hard to count, but single numbers still prove some cell safe. */
  readonly analysis: Analysis | undefined
  readonly riskAt: (place: Place) => number
}

export function insightInto(view: string, mines: number): E.Either<string, Insight> {
  const read = readSheet(view)
  if (E.isLeft(read)) return read
  const sheet = read.right
  const flagged = new Set<Place>()
  for (const { index } of view.matchAll(/F/g)) {
    flagged.add(placeOf([index % (sheet.width + 1), Math.floor(index / (sheet.width + 1))], sheet))
  }

  const position = positionOf(sheet, mines)
  if (E.isRight(position)) {
    const { analysis } = position.right
    const risks = riskMap(analysis)
    return E.right({ sheet, mines, flagged, safe: safePlaces(analysis), analysis, riskAt: (place) => risks[place]! })
  }
  const settled = copySheet(sheet)
  const safe = 'wrong' in settle(numbersOn(settled), settled) ? [] : marked(mark.safe, settled)
  const riskAt = (place: Place): number =>
    settled.marks[place] === mark.mine ? 1 : settled.marks[place] === mark.safe ? 0 : NaN
  return safe.length > 0 ? E.right({ sheet, mines, flagged, safe, analysis: undefined, riskAt }) : position
}

/** The places in order of their distance from one of them. */
export function nearestFirst(places: readonly Place[], from: Place, { stride }: Sheet): Place[] {
  function distance(place: Place): number {
    const x = (place % stride) - (from % stride)
    const y = Math.floor(place / stride) - Math.floor(from / stride)
    return x * x + y * y
  }
  return places.toSorted((a, b) => distance(a) - distance(b))
}
