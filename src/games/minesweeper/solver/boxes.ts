import type { Spend } from './budget.js'
import type { Clue } from './clues.js'
import type { Place } from './sheet.js'

/** Cells that are in exactly the same clues, given by index. Only the number of mines in a box matters. */
export type Box = { readonly cells: Place[]; readonly clues: readonly number[] }

/**
 * The boxes of some clues, in a good order for counting. A clue is *unfinished* between its first box and its last,
 * and the work grows steeply with the number of clues that are unfinished at once.
 */
export function orderedBoxes(clues: readonly Clue[], stride: number, spend: Spend): readonly Box[] {
  const boxes = boxesOf(clues)
  if (boxes.length <= 3) return boxes
  const members: number[][] = clues.map(() => [])
  boxes.forEach((box, index) => {
    for (const clue of box.clues) members[clue]!.push(index)
  })
  const walked = walk(farthestFrom(boxes.length - 1, boxes, members), boxes, members, spend)
  if (boxes.length < 40 || widthCost(walked, members) < worthReordering) return walked

  const sweep = (rank: (place: Place) => number): Box[] =>
    boxes.toSorted((a, b) => rank(a.cells[0]!) - rank(b.cells[0]!))
  const starts = Array.from({ length: otherStarts }, (_, turn) => Math.floor((turn * boxes.length) / otherStarts))
  const orders = [
    walked,
    sweep((place) => place),
    sweep((place) => (place % stride) * 2048 + place / stride),
    ...starts.map((start) => walk(start, boxes, members, spend)),
  ]
  const costs = orders.map((order) => widthCost(order, members))
  return orders[costs.indexOf(Math.min(...costs))]!
}

const worthReordering = 5000
const otherStarts = 24

function boxesOf(clues: readonly Clue[]): Box[] {
  const cluesOf = new Map<Place, number[]>()
  clues.forEach(({ cells }, index) => {
    for (const cell of cells) {
      const known = cluesOf.get(cell)
      if (known) known.push(index)
      else cluesOf.set(cell, [index])
    }
  })
  // Cells come out in the order of their first clue, so a cell's box can only be among the latest few.
  const boxes: Box[] = []
  cluesOf.forEach((own, cell) => {
    for (let index = boxes.length - 1; index >= 0 && boxes[index]!.clues[0] === own[0]; index--) {
      const box = boxes[index]!
      if (box.clues.length === own.length && box.clues.every((clue, at) => clue === own[at])) {
        box.cells.push(cell)
        return
      }
    }
    boxes.push({ cells: [cell], clues: own })
  })
  return boxes
}

/** For each clue, the indexes of its boxes. */
type Members = readonly (readonly number[])[]

/** A box at the far end of the chain, where a walk has only one way to go. */
function farthestFrom(start: number, boxes: readonly Box[], members: Members): number {
  const seen = boxes.map((_, index) => index === start)
  const queue = [start]
  for (const index of queue) {
    for (const clue of boxes[index]!.clues) {
      for (const other of members[clue]!) {
        if (!seen[other]) queue.push(other)
        seen[other] = true
      }
    }
  }
  return queue.at(-1)!
}

/** Always takes next the box that starts the fewest clues and does most to finish others. */
function walk(start: number, boxes: readonly Box[], members: Members, spend: Spend): Box[] {
  const left = members.map((own) => own.length)
  const seen = boxes.map((_, index) => index === start)
  const reachable = [start]
  const order: Box[] = []
  while (order.length < boxes.length) {
    if (reachable.length === 0) {
      reachable.push(seen.indexOf(false))
      seen[reachable[0]!] = true
    }
    spend(reachable.length + 8)
    let best = 0
    let leastCost = Infinity
    for (let at = 0; at < reachable.length; at++) {
      let cost = 0
      for (const clue of boxes[reachable[at]!]!.clues) {
        cost += (left[clue] === members[clue]!.length ? 1 : 0) - 1 / left[clue]!
      }
      if (cost < leastCost) {
        best = at
        leastCost = cost
      }
    }
    const box = boxes[reachable[best]!]!
    reachable[best] = reachable.at(-1)!
    reachable.pop()
    order.push(box)
    for (const clue of box.clues) {
      if (left[clue]!-- < members[clue]!.length) continue
      for (const other of members[clue]!) {
        if (!seen[other]) reachable.push(other)
        seen[other] = true
      }
    }
  }
  return order
}

/** A rough measure of the work that an order leads to: it doubles with each unfinished clue. */
function widthCost(order: readonly Box[], members: Members): number {
  const left = members.map((own) => own.length)
  let states = 1
  let cost = 0
  for (const box of order) {
    for (const clue of box.clues) {
      if (left[clue] === members[clue]!.length) states *= 2
      if (--left[clue]! === 0) states /= 2
    }
    cost += states
  }
  return cost
}
