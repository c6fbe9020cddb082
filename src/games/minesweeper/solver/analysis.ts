import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import type { Spend } from './budget.js'
import { clueAt, numbersOn, separate, settle } from './clues.js'
import { boxRisks, countGroup, tallyAt, type Group } from './group.js'
import { shareMines, type Remainder } from './share.js'
import { cellOf, copySheet, mark, marked, type Place, type Sheet } from './sheet.js'
import type { Tally } from './tally.js'
import { balancedOdds } from './tilt.js'

/** A group, and what the rest of the board makes of it. */
export type Weighed = {
  readonly group: Group
  readonly tally: Tally
  /** The relative chance of each number of mines in the tally. */
  readonly shares: readonly number[]
  /** The chance of a mine in one cell of each box. */
  readonly risks: readonly number[]
}

/** All that can be known about a position, with every layout that fits it equally likely. */
export type Analysis = {
  /** The position, with the cells marked that single numbers decide. */
  readonly sheet: Sheet
  readonly groups: readonly Weighed[]
  readonly remainder: Remainder
  /** The chance of a mine in an undecided cell that no number touches. */
  readonly freeRisk: number
}

/** With no more undecided cells than this, counts of layouts stay in range without being tilted. */
const fewCells = 490

/** Analyses a sheet on a board with this many mines in all, or says why no layout fits it. */
export function analyse(given: Sheet, allMines: number, spend: Spend): E.Either<string, Analysis> {
  const sheet = copySheet(given)
  const settled = settle(numbersOn(sheet), sheet)
  if ('wrong' in settled) return contradiction(settled.wrong, sheet)

  const clues = settled.unsettled.map((at) => clueAt(at, sheet))
  spend(50 * clues.length)
  const groups = separate(clues).map((linked) => countGroup(linked, sheet.stride, spend))
  const impossible = groups.find(({ diagram }) => diagram.ends.length === 0)
  if (impossible) return contradiction(impossible.clues[0]!.at, sheet)

  let mines = allMines
  let undecided = 0
  for (let place = 0; place < sheet.marks.length; place++) {
    if (sheet.marks[place] === mark.mine) mines--
    else if (sheet.marks[place] === mark.undecided) undecided++
  }
  let free = undecided
  for (const { boxes } of groups) for (const { cells } of boxes) free -= cells.length

  const tallies = groups.map((group) => tallyAt(endOf(group), group))
  const remainder = { mines, free, odds: undecided <= fewCells ? 1 : balancedOdds(tallies, free, mines, spend) }
  const sharing = shareMines(tallies, remainder, spend)
  if (O.isNone(sharing)) {
    return E.left(`No layout with a mine count of ${allMines} fits these numbers; check the count and the position.`)
  }
  const { shares, freeRisk } = sharing.value
  const weighed = groups.map((group, index) => ({
    group,
    tally: tallies[index]!,
    shares: shares[index]!,
    risks: boxRisks(endOf(group), shares[index]!, group, spend),
  }))
  return E.right({ sheet, groups: weighed, remainder, freeRisk })
}

/** The one end state of a group in which no number is imagined. */
export const endOf = (group: Group): number => group.diagram.ends[0]!.state

function contradiction(place: Place, sheet: Sheet): E.Either<string, never> {
  const [column, row] = cellOf(place, sheet)
  const number = `${sheet.marks[place]} in row ${row + 1}, column ${column + 1}`
  return E.left(`No layout of mines fits the ${number} and the numbers linked to it; check them for a slip.`)
}

/** The chance of a mine at every place of the sheet. It is 0 where a cell is open. */
export function riskMap({ sheet, groups, freeRisk }: Analysis): Float64Array {
  const risks = new Float64Array(sheet.marks.length)
  sheet.marks.forEach((found, place) => {
    if (found === mark.undecided) risks[place] = freeRisk
    else if (found === mark.mine) risks[place] = 1
  })
  for (const weighed of groups) {
    weighed.group.boxes.forEach(({ cells }, index) => cells.forEach((place) => (risks[place] = weighed.risks[index]!)))
  }
  return risks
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
