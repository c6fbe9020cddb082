// Lays a grid over some boxes, with about one cell for each, and sorts them by cell in linear time. The cells are numbered
// so that each binary digit halves the grid (Z-order): boxes that are close in the list are then close in the plane.

import { slack } from './body.js'

/** Boxes of four numbers each (left, bottom, right, top), with the index of each one's body and the cell that it is in. */
export type Placed = { readonly boxes: Float64Array; readonly indices: Int32Array; readonly cells: Int32Array }

/** One axis of a grid. A box's place on it is the sum of its two sides, and `numbers` has a part of each cell's number. */
type Axis = { readonly low: number; readonly span: number; readonly room: number; numbers: number[] }

function survey(boxes: Float64Array, side: 0 | 1, start: number, end: number): Axis {
  let low = Infinity
  let high = -Infinity
  let sizes = slack
  for (let at = 4 * start + side; at < 4 * end; at += 4) {
    const place = boxes[at]! + boxes[at + 2]!
    if (!Number.isFinite(place)) continue
    if (place < low) low = place
    if (place > high) high = place
    // The roots keep one huge box from outweighing all the others.
    sizes += Math.sqrt(boxes[at + 2]! - boxes[at]!)
  }
  return { low, span: high - low, room: (high - low) / (sizes * sizes), numbers: [0] }
}

function halve(axis: Axis, digit: number): void {
  const numbers: number[] = []
  for (const number of axis.numbers) numbers.push(number, number + digit)
  axis.numbers = numbers
}

const numberOn = ({ low, span, numbers }: Axis, place: number): number =>
  numbers[Math.min(numbers.length - 1, (((place - low) / span) * numbers.length) | 0)]!

/** Sorts the boxes from `start` up to `end`, and notes their cells. */
export function sortByPlace({ boxes, indices, cells }: Placed, start: number, end: number): void {
  const across = survey(boxes, 0, start, end)
  const up = survey(boxes, 1, start, end)
  const cellCount = 1 << (31 - Math.clz32(end - start))
  for (let digit = cellCount >> 1; digit > 0; digit >>= 1)
    halve(across.room / across.numbers.length >= up.room / up.numbers.length ? across : up, digit)

  const next = new Int32Array(cellCount + 1)
  for (let at = start; at < end; at++) {
    cells[at] =
      numberOn(across, boxes[4 * at]! + boxes[4 * at + 2]!) + numberOn(up, boxes[4 * at + 1]! + boxes[4 * at + 3]!)
    next[cells[at]! + 1]!++
  }
  next[0] = start
  for (let cell = 1; cell < cellCount; cell++) next[cell]! += next[cell - 1]!

  const oldBoxes = boxes.slice(4 * start, 4 * end)
  const oldIndices = indices.slice(start, end)
  const oldCells = cells.slice(start, end)
  for (let from = 0; from < end - start; from++) {
    const to = next[oldCells[from]!]!++
    cells[to] = oldCells[from]!
    indices[to] = oldIndices[from]!
    for (let side = 0; side < 4; side++) boxes[4 * to + side] = oldBoxes[4 * from + side]!
  }
}
