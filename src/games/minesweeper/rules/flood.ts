import { getCell, type Cell, type Grid, type GridEditor } from 'sheen'
import type { Ground, Square } from './board.js'

/**
 * Opens a safe cell and, if it shows 0, everything that touches it, and so on outwards. Flags are left alone.
 * It returns how many cells it opened.
 *
 * Recursion would overflow the stack on a large board, so cells wait in a list. Zeros are opened a whole stretch of a
 * row at a time, which looks at each cell three times rather than once for each of its eight neighbours.
 */
export function flood(start: Cell, ground: Grid<Ground>, squares: GridEditor<Square>): number {
  let opened = 0

  /** Opens a cell if it is closed, and says whether that uncovered a 0. */
  function opensZero(cell: Cell): boolean {
    if (squares.get(cell) !== 'closed') return false
    const number = getCell(cell, ground) as number
    squares.set(cell, number)
    opened++
    return number === 0
  }

  for (const waiting = [start]; waiting.length > 0;) {
    const cell = waiting.pop()!
    if (!opensZero(cell)) continue
    const [column, row] = cell
    let left = column - 1
    let right = column + 1
    while (left >= 0 && opensZero([left, row])) left--
    while (right < ground.width && opensZero([right, row])) right++
    const last = Math.min(right, ground.width - 1)

    for (const y of [row - 1, row + 1]) {
      if (y < 0 || y >= ground.height) continue
      // One zero of each stretch above or below is enough: it will open the rest.
      let inStretch = false
      for (let x = Math.max(left, 0); x <= last; x++) {
        const beside: Cell = [x, y]
        const closed = squares.get(beside) === 'closed'
        if (closed && !inStretch) waiting.push([x, y])
        inStretch = closed && getCell(beside, ground) === 0
      }
    }
  }
  return opened
}
