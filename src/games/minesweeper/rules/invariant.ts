import { gridRows } from 'sheen'
import type { Board } from './board.js'

/** `true`, or what is wrong: the running counts must agree with the grids, and the grids with each other. */
export function checkBoard(board: Board): true | string {
  // The fuzzer asks after every tick, and a board is checked only once.
  const fault = sound.has(board) ? undefined : faultIn(board)
  if (!fault) sound.add(board)
  return fault ?? true
}

const sound = new WeakSet<Board>()

function faultIn({ squares, field, width, height, mines, flags, safeLeft, exploded }: Board): string | undefined {
  const seen = gridRows(squares).flat()
  const opened = seen.filter((square) => typeof square === 'number').length
  if (seen.filter((square) => square === 'flag').length !== flags) return 'The count of flags is wrong.'
  if (width * height - mines - opened !== safeLeft) return 'The count of safe cells is wrong.'
  if (seen.includes('hit') !== exploded) return 'The board and its cells disagree about an explosion.'
  if (field.kind === 'unlaid') return opened > 0 ? 'A cell is open before the mines are laid.' : undefined

  const ground = gridRows(field.ground).flat()
  if (ground.filter((found) => found === 'mine').length !== mines) return 'The number of mines is wrong.'
  const agrees = seen.every(
    (square, index) =>
      square === 'closed' || square === 'flag' || ground[index] === (square === 'hit' ? 'mine' : square),
  )
  return agrees ? undefined : 'An open cell does not show what lies under it.'
}
