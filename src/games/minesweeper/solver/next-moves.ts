import type { Cell } from 'sheen'
import { riskMap, type Analysis } from './analysis.js'
import { bestGuess } from './guess.js'
import type { Position } from './position.js'
import { cellOf, mark, marked, type Place } from './sheet.js'

/**
 * Every closed cell that is proven safe, or else the one best guess. With only mines left, there are no moves.
 * @example ((read) => read._tag === 'Right' && nextMoves(read.right))(parsePosition('.1..', 1)) // => [[3, 0]]
 */
export function nextMoves({ analysis, mines }: Position): readonly Cell[] {
  const safe = safePlaces(analysis)
  const places = safe.length > 0 || isFinished(analysis) ? safe : [bestGuess(analysis, mines).place]
  return places.map((place) => cellOf(place, analysis.sheet))
}

/** The closed cells that are safe in every layout. */
export function safePlaces(analysis: Analysis): Place[] {
  const { sheet, groups, remainder, freeRisk } = analysis
  const safe = marked(mark.safe, sheet)
  if (remainder.free > 0 && freeRisk === 0) {
    const risks = riskMap(analysis)
    return safe.concat(marked(mark.undecided, sheet).filter((place) => risks[place] === 0))
  }
  for (const { group, risks } of groups) {
    for (let index = 0; index < risks.length; index++) if (risks[index] === 0) safe.push(...group.boxes[index]!.cells)
  }
  return safe
}

/** Whether every undecided cell is a mine. A number that still touches such cells would have a safe one among them. */
export const isFinished = ({ groups, remainder }: Analysis): boolean =>
  groups.length === 0 && remainder.mines === remainder.free
