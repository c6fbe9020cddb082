import { range } from 'sheen'
import { orderedBoxes, type Box } from './boxes.js'
import type { Spend } from './budget.js'
import type { Clue } from './clues.js'
import { diagramOf, type Diagram } from './diagram.js'
import { chanceFrom, choose, zeros, type Tally } from './tally.js'

/** Clues that are linked by shared cells, with their layouts counted. */
export type Group = {
  readonly clues: readonly Clue[]
  readonly boxes: readonly Box[]
  readonly diagram: Diagram
  /** `paths[offsets[state] + mines]` is the number of ways to reach a state with that many mines. */
  readonly paths: readonly number[]
  readonly offsets: readonly number[]
}

/** `choose`, worked out in advance for every size of box. */
const waysToFill = range(9).map((cells) => range(cells + 1).map((mines) => choose(cells, mines)))

/** Beyond this many layouts, the rarest could be rounded down to none and pass for impossible. */
const maxLayouts = 1e280

/** Counts the layouts of some clues, by going forwards through their diagram. */
export function countGroup(clues: readonly Clue[], stride: number, spend: Spend): Group {
  const boxes = orderedBoxes(clues, stride, spend)
  const diagram = diagramOf(boxes, clues, spend)
  const { steps, firstSteps, fewest, most } = diagram

  let length = 0
  const offsets = fewest.map((low, state) => (length += most[state]! - low + 1) - most[state]! - 1)
  spend(4 * length)
  const paths = zeros(length)
  paths[0] = 1
  for (let index = 0; index < boxes.length; index++) {
    const ways = waysToFill[boxes[index]!.cells.length]!
    for (let at = firstSteps[index]!; at < firstSteps[index + 1]!; at += 3) {
      const from = steps[at]!
      const mines = steps[at + 2]!
      const source = offsets[from]!
      const target = offsets[steps[at + 1]!]! + mines
      for (let total = fewest[from]!; total <= most[from]!; total++) {
        paths[target + total]! += paths[source + total]! * ways[mines]!
      }
    }
  }
  if (paths.some((count) => count > maxLayouts)) spend(Infinity)
  return { clues, boxes, diagram, paths, offsets }
}

/** How many layouts reach this end state, for each number of mines. */
export function tallyAt(end: number, { diagram, paths, offsets }: Group): Tally {
  const fewest = diagram.fewest[end]!
  return { fewest, counts: paths.slice(offsets[end]! + fewest, offsets[end]! + diagram.most[end]! + 1) }
}

/**
 * The chance of a mine in one cell of each box, by going backwards through the diagram from an end state.
 * `shares` holds the chance of each number of mines in that state's tally, given the rest of the board.
 */
export function boxRisks(end: number, shares: readonly number[], group: Group, spend: Spend): number[] {
  const { boxes, paths, offsets } = group
  const { steps, firstSteps, fewest, most } = group.diagram
  spend(2 * paths.length + steps.length)

  // The mirror of `paths`: the weight of all the ways to finish from a state, having placed so many mines.
  const onward = zeros(paths.length)
  shares.forEach((share, extra) => {
    const at = offsets[end]! + fewest[end]! + extra
    if (share > 0) onward[at] = share / paths[at]!
  })

  const risks = zeros(boxes.length)
  for (let index = boxes.length - 1; index >= 0; index--) {
    const size = boxes[index]!.cells.length
    let mined = 0
    let clear = 0
    for (let at = firstSteps[index]!; at < firstSteps[index + 1]!; at += 3) {
      const from = steps[at]!
      const mines = steps[at + 2]!
      const ways = waysToFill[size]![mines]!
      const source = offsets[from]!
      const target = offsets[steps[at + 1]!]! + mines
      let through = 0
      for (let total = fewest[from]!; total <= most[from]!; total++) {
        const weight = onward[target + total]! * ways
        onward[source + total]! += weight
        through += paths[source + total]! * weight
      }
      mined += through * mines
      clear += through * (size - mines)
    }
    risks[index] = chanceFrom(mined, clear)
  }
  return risks
}
