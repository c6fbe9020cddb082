// Two layouts that no number can ever tell apart end in a coin toss, and half of those are lost whatever is played
// first. Tossing the coin now costs nothing extra, and the number it uncovers may save another guess.

import type { Spend } from './budget.js'
import { imagine } from './imagine.js'
import { mark, touches, type Place } from './sheet.js'
import { undecidedAround, type Survey } from './survey.js'

/** A pattern that seems less likely than this is not worth counting exactly. */
const tooUnlikely = 0.002

/**
 * The chance that a cell is a mine in a layout that has a twin, in which a neighbour is the mine instead, and which
 * only opening one of the cells that differ could tell from it.
 */
export function tossChance(place: Place, survey: Survey, spend: Spend): number {
  const { stride, marks } = survey.sheet
  const isUndecided = (step: number): boolean => marks[place + step] === mark.undecided
  let chance = 0
  for (const along of [1, -1, stride, -stride]) {
    if (!isUndecided(along)) continue
    const across = Math.abs(along) === 1 ? stride : 1
    const [behind, beyond] = [place - along, place + 2 * along]
    const ends = [behind - across, behind, behind + across, beyond - across, beyond, beyond + across]
    chance += patternChance([place], [place + along], ends, survey, spend)
  }
  for (const x of [1, -1]) {
    for (const y of [stride, -stride]) {
      if (!isUndecided(x) || !isUndecided(y) || !isUndecided(x + y)) continue
      const corners = [place - x - y, place + 2 * x - y, place - x + 2 * y, place + 2 * x + 2 * y]
      chance += patternChance([place, place + x + y], [place + x, place + y], corners, survey, spend)
    }
  }
  return Math.min(chance, survey.risks[place]!)
}

/** The chance that `mined` are mines, `clear` are not, and every cell that could tell that from its mirror is a mine. */
function patternChance(
  mined: readonly Place[],
  clear: readonly Place[],
  tellers: readonly Place[],
  survey: Survey,
  spend: Spend,
): number {
  const { risks, groupOf, sheet } = survey
  let rough = Math.min(risks[mined[0]!]!, risks[clear[0]!]!)
  for (const place of tellers) if (sheet.marks[place] !== mark.wall) rough *= risks[place]!
  if (rough < tooUnlikely) return 0

  const needed = [...mined, ...tellers.filter((place) => sheet.marks[place] === mark.undecided)]
  if ([...needed, ...clear].filter((place) => groupOf.has(place)).length < 2) {
    // Cells that no number links are very nearly independent.
    const allMined = needed.reduce((chance, place) => chance * risks[place]!, 1)
    return clear.reduce((chance, place) => chance * (1 - risks[place]!), allMined)
  }
  const allMines = (watched: readonly Place[]): number =>
    (1 - risks[clear[0]!]!) *
    (imagine(clear[0]!, watched, survey, spend).find(({ value }) => value === watched.length)?.chance ?? 0)
  const chance = allMines(needed)
  return clear.length === 1 || chance === 0 ? chance : Math.max(0, chance - allMines([...needed, clear[1]!]))
}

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
