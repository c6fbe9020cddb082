import type { Weighed } from './analysis.js'
import type { Spend } from './budget.js'
import type { Place } from './sheet.js'
import { sum } from './tally.js'

/** Part of a board that nothing outside it bears on: some groups, some free cells, and the mines they hold. */
export type Region = { readonly groups: readonly Weighed[]; readonly free: readonly Place[]; readonly mines: number }

export const placesIn = ({ groups, free }: Region): Place[] => [
  ...groups.flatMap(({ group }) => group.boxes.flatMap(({ cells }) => cells)),
  ...free,
]

/** Every layout of a small region, each as the places of its mines. */
export function listLayouts({ groups, free, mines }: Region, spend: Spend): (readonly Place[])[] {
  // How few and how many mines the parts not yet laid out can take, so that hopeless beginnings are dropped at once.
  const lists = groups.map((weighed) => groupLayouts(weighed, spend))
  const fewestIn = lists.map((list) => list.reduce((fewest, { length }) => Math.min(fewest, length), Infinity))
  const mostIn = lists.map((list) => list.reduce((most, { length }) => Math.max(most, length), 0))
  let fewestLater = sum(fewestIn)
  let mostLater = sum(mostIn) + free.length

  let beginnings: (readonly Place[])[] = [[]]
  lists.forEach((list, index) => {
    fewestLater -= fewestIn[index]!
    mostLater -= mostIn[index]!
    spend(10 * beginnings.length * list.length)
    const fits = (placed: number): boolean => placed + fewestLater <= mines && placed + mostLater >= mines
    beginnings = beginnings.flatMap((start) =>
      list.filter((more) => fits(start.length + more.length)).map((more) => start.concat(more)),
    )
  })
  return beginnings.flatMap((start) => subsets(mines - start.length, free).map((more) => start.concat(more)))
}

/** Follows every path of a group's diagram backwards from its end, where no path can peter out. */
function groupLayouts({ group, tally, shares }: Weighed, spend: Spend): (readonly Place[])[] {
  const { steps, firstSteps, fewest, most, ends } = group.diagram
  type Trail = { readonly state: number; readonly left: number; readonly mines: readonly Place[] }
  let trails: Trail[] = shares.flatMap((share, extra) =>
    share > 0 ? [{ state: ends[0]!.state, left: tally.fewest + extra, mines: [] }] : [],
  )
  for (let index = group.boxes.length - 1; index >= 0; index--) {
    const longer: Trail[] = []
    for (let at = firstSteps[index]!; at < firstSteps[index + 1]!; at += 3) {
      const from = steps[at]!
      const to = steps[at + 1]!
      const count = steps[at + 2]!
      const choices = subsets(count, group.boxes[index]!.cells)
      spend(trails.length)
      for (const { state, left, mines } of trails) {
        if (state !== to || left - count < fewest[from]! || left - count > most[from]!) continue
        for (const more of choices) longer.push({ state: from, left: left - count, mines: mines.concat(more) })
      }
    }
    trails = longer
  }
  return trails.map(({ mines }) => mines)
}

/** Every way to choose `count` of the places. */
function subsets(count: number, places: readonly Place[]): (readonly Place[])[] {
  let chosen: (readonly number[])[] = [[]]
  for (let size = 0; size < count; size++) {
    const longer: number[][] = []
    for (const start of chosen) {
      for (let next = (start.at(-1) ?? -1) + 1; next <= places.length - count + size; next++)
        longer.push([...start, next])
    }
    chosen = longer
  }
  return chosen.map((indexes) => indexes.map((index) => places[index]!))
}
