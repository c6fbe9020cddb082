// Two layouts that no number can ever tell apart end in a coin toss, and half of those are lost whatever is played
// first. Tossing the coin now costs nothing extra, and the number it uncovers may save another guess.

import type { Spend } from './budget.js'
import { imagine } from './imagine.js'
import { mark, touches, type Place } from './sheet.js'
import { undecidedAround, type Survey } from './survey.js'

/**
 * For each pair and each square of cells that this one is in, the chance that it is a mine in a layout with a twin:
 * one with those cells the other way round, which only opening one of them could tell from it.
 * A pattern that seems rarer than `tooRare` is not counted.
 */
export function tossChances(place: Place, tooRare: number, survey: Survey, spend: Spend): number[] {
  const { stride, marks } = survey.sheet
  const chances: number[] = []
  for (const along of [1, -1, stride, -stride]) {
    if (marks[place + along] !== mark.undecided) continue
    const across = Math.abs(along) === 1 ? stride : 1
    const behind = place - along
    const beyond = place + 2 * along
    const ends = [behind - across, behind, behind + across, beyond - across, beyond, beyond + across]
    chances.push(patternChance([place], [place + along], ends, tooRare, survey, spend))
  }
  for (const x of [1, -1]) {
    for (const y of [stride, -stride]) {
      if ([x, y, x + y].some((step) => marks[place + step] !== mark.undecided)) continue
      const corners = [place - x - y, place + 2 * x - y, place - x + 2 * y, place + 2 * x + 2 * y]
      chances.push(patternChance([place, place + x + y], [place + x, place + y], corners, tooRare, survey, spend))
    }
  }
  return chances
}

/** The chance that `mined` are mines, `clear` are not, and every cell that could tell that from its mirror is a mine. */
function patternChance(
  mined: readonly Place[],
  clear: readonly Place[],
  tellers: readonly Place[],
  tooRare: number,
  survey: Survey,
  spend: Spend,
): number {
  const { risks, groupOf, sheet } = survey
  let rough = Math.min(risks[mined[0]!]!, risks[clear[0]!]!)
  for (const place of tellers) if (sheet.marks[place] !== mark.wall) rough *= risks[place]!
  if (rough < tooRare) return 0

  const needed = [...mined, ...tellers.filter((place) => sheet.marks[place] === mark.undecided)]
  if ([...needed, ...clear].filter((place) => groupOf.has(place)).length < 2) {
    // Cells that no number links are very nearly independent.
    const allMined = needed.reduce((chance, place) => chance * risks[place]!, 1)
    return clear.reduce((chance, place) => chance * (1 - risks[place]!), allMined)
  }
  const chance = chanceOfAllMines(clear[0]!, needed, survey, spend)
  if (clear.length === 1 || chance === 0) return chance
  return Math.max(0, chance - chanceOfAllMines(clear[0]!, [...needed, clear[1]!], survey, spend))
}

/** The chance that one cell is safe and these others are all mines. */
const chanceOfAllMines = (safe: Place, mined: readonly Place[], survey: Survey, spend: Spend): number =>
  (1 - survey.risks[safe]!) *
  (imagine(safe, mined, survey, spend).outcomes.find(({ value }) => value === mined.length)?.chance ?? 0)

/** A cell of a longer chain in which mines and safe cells alternate, one way or the other, unseen by any cell outside. */
export function forcedToss(survey: Survey): Place | undefined {
  for (const { group } of survey.groups) {
    const links = group.clues.filter(({ cells, most }) => cells.length === 2 && most === 1)
    const seen = new Set<Place>()
    for (const { cells } of links) {
      if (seen.has(cells[0]!) || Math.abs(survey.risks[cells[0]!]! - 0.5) > 1e-9) continue
      const sides = new Map([[cells[0]!, 1]])
      for (const [place, side] of sides) {
        seen.add(place)
        for (const link of links) {
          const other = link.cells[0] === place ? link.cells[1] : link.cells[1] === place ? link.cells[0] : undefined
          if (other !== undefined && !sides.has(other)) sides.set(other, -side)
        }
      }
      const chain = [...sides.keys()]
      const balanced = (places: readonly Place[]): boolean =>
        places.reduce((sum, at) => sum + (sides.get(at) ?? 0), 0) === 0
      const blind = (onlooker: Place): boolean =>
        sides.has(onlooker) || balanced(chain.filter((place) => touches(place, onlooker, survey.sheet)))
      const hidden = chain.every((place) => undecidedAround(place, survey).every(blind))
      if (hidden && balanced(chain) && group.clues.every((clue) => balanced(clue.cells))) return cells[0]
    }
  }
  return undefined
}
