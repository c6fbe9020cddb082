import { gridRows } from 'sheen'
import type { Board } from './board.js'

/**
 * The fewest clicks that clear a board without chords: one for each opening, and one for each number that no opening
 * uncovers. It is 0 until the mines are laid.
 * @example threeBV(dig([0, 0], newBoard({ width: 3, height: 1, mines: 1 }, 7))) // => 1
 */
export const threeBV = (board: Board): number => countThreeBV(board).total

/** How well a game went. A lost game is judged by the part of the 3BV that was cleared. */
export type Statistics = {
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

function countThreeBV({ width, height, field, squares }: Board): { total: number; cleared: number } {
  if (field.kind === 'unlaid') return { total: 0, cleared: 0 }
  const [ground, seen] = [gridRows(field.ground), gridRows(squares)]
  const counted = new Uint8Array(width * height)

  /** Counts off one click's worth of cells, and says whether the player has opened it. */
  function click(start: number): boolean {
    let opened = true
    counted[start] = 1
    for (const waiting = [start]; waiting.length > 0;) {
      const index = waiting.pop()!
      const [column, row] = [index % width, Math.floor(index / width)]
      opened &&= typeof seen[row]![column] === 'number'
      if (ground[row]![column] !== 0) continue
      for (let y = Math.max(0, row - 1); y <= Math.min(height - 1, row + 1); y++) {
        for (let x = Math.max(0, column - 1); x <= Math.min(width - 1, column + 1); x++) {
          if (!counted[y * width + x] && ground[y]![x] === 0) waiting.push(y * width + x)
          counted[y * width + x] = 1
        }
      }
    }
    return opened
  }

  let [total, cleared] = [0, 0]
  // Openings go first, because they uncover the numbers on their rims for nothing.
  for (const zerosOnly of [true, false]) {
    for (let index = 0; index < counted.length; index++) {
      const found = ground[Math.floor(index / width)]![index % width]
      if (counted[index] || found === 'mine' || (zerosOnly && found !== 0)) continue
      total++
      if (click(index)) cleared++
    }
  }
  return { total, cleared }
}
