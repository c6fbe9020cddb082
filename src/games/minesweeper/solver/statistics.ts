import { gridRows } from 'sheen'
import type { Board } from '../rules/board.js'
import { blankSheet, mark, placeOf, type Place } from './sheet.js'

/**
 * The fewest clicks that clear a board without chords: one for each opening, and one for each number that no opening
 * uncovers. It is 0 until the mines are laid.
 * @example threeBV(dig([0, 0], newBoard({ width: 3, height: 1, mines: 1 }, 7))) // => 1
 */
export const threeBV = (board: Board): number => countThreeBV(board).total

/** How well a game went. A lost game is judged by the part of the 3BV that was cleared. */
type Statistics = {
  readonly threeBV: number
  readonly cleared: number
  /** 3BV cleared for each second. */
  readonly speed: number
  /** 3BV cleared for each click, where 1 is 100%. Chords can lift it higher. */
  readonly efficiency: number
}

/** The measures that players compare, for a board that took this many seconds and clicks. */
export function statistics(seconds: number, clicks: number, board: Board): Statistics {
  const { total, cleared } = countThreeBV(board)
  return {
    threeBV: total,
    cleared,
    speed: seconds > 0 ? cleared / seconds : 0,
    efficiency: clicks > 0 ? cleared / clicks : 0,
  }
}

function countThreeBV(board: Board): { total: number; cleared: number } {
  if (board.field.kind === 'unlaid') return { total: 0, cleared: 0 }
  const sheet = blankSheet(board)
  const { marks, steps } = sheet
  const isUnopened = new Uint8Array(marks.length)
  const seen = board.safeLeft > 0 ? gridRows(board.squares) : undefined
  gridRows(board.field.ground).forEach((line, row) => {
    const first = placeOf([0, row], sheet)
    for (let column = 0; column < line.length; column++) {
      const found = line[column]!
      marks[first + column] = typeof found === 'number' ? found : mark.mine
      if (seen && typeof seen[row]![column] !== 'number') isUnopened[first + column] = 1
    }
  })

  /** Crosses off all that one click would uncover, and says whether the player has opened it. */
  function click(start: Place): boolean {
    let opened = !isUnopened[start]
    const zeros = marks[start] === 0 ? [start] : []
    marks[start] = mark.safe
    while (zeros.length > 0) {
      const zero = zeros.pop()!
      if (isUnopened[zero]) opened = false
      for (let side = 0; side < 8; side++) {
        const place = zero + steps[side]!
        if (marks[place] === 0) zeros.push(place)
        marks[place] = mark.safe
      }
    }
    return opened
  }

  let total = 0
  let cleared = 0
  // Openings go first, because they uncover the numbers on their rims for nothing.
  for (const highest of [0, 8]) {
    for (let place = 0; place < marks.length; place++) {
      if (marks[place]! > highest) continue
      total++
      if (click(place)) cleared++
    }
  }
  return { total, cleared }
}
