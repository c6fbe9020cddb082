// MBF is how Minesweeper programs swap boards: width, height, a two-byte mine count, then each mine's column and row.

import * as E from 'fp-ts/lib/Either.js'
import { allCells, inGrid, type Cell } from 'sheen'
import { boardWithMines, hasMine, type Board } from './board.js'

const headerLength = 4
const maxMbfSide = 255

/**
 * A closed board from the bytes of an MBF file, or a sentence about what is wrong with them.
 * @example readMbf(new Uint8Array([4, 3, 0, 2, 3, 0, 1, 2]))._tag // => 'Right'
 */
export function readMbf(bytes: ArrayLike<number>): E.Either<string, Board> {
  const refuse = (fault: string): E.Either<string, Board> =>
    E.left(`This is not an MBF board: ${fault}; export it again, or choose another file.`)
  if (!(bytes.length >= headerLength)) return refuse(`it is shorter than the ${headerLength} bytes of a header`)

  const size = { width: bytes[0]!, height: bytes[1]! }
  const count = bytes[2]! * 256 + bytes[3]!
  const length = headerLength + 2 * count
  const board = `${size.width} by ${size.height} board`
  if (bytes.length !== length) return refuse(`a mine count of ${count} needs ${length} bytes, not ${bytes.length}`)
  if (count >= size.width * size.height) return refuse(`its ${board} has no safe cell`)

  const mines = new Map<string, Cell>()
  for (let at = headerLength; at < length; at += 2) {
    const mine: Cell = [bytes[at]!, bytes[at + 1]!]
    const place = `[${mine.join(', ')}]`
    if (!inGrid(mine, size)) return refuse(`the mine at ${place} is off its ${board}`)
    if (mines.has(place)) return refuse(`the mine at ${place} is listed twice`)
    mines.set(place, mine)
  }
  return E.right(boardWithMines([...mines.values()], size))
}

/** The bytes of an MBF file for a board's mines, or a sentence about why it cannot have one. */
export function writeMbf(board: Board): E.Either<string, Uint8Array> {
  const { width, height, mines, field } = board
  if (width > maxMbfSide || height > maxMbfSide) {
    return E.left(`MBF holds at most ${maxMbfSide} cells a side, and this board is ${width} by ${height}; use text.`)
  }
  if (field.kind === 'unlaid') return E.left('This board has no mines yet; dig a cell first.')
  const places = allCells(board).filter((cell) => hasMine(cell, board))
  return E.right(Uint8Array.from([width, height, Math.floor(mines / 256), mines % 256, ...places.flat()]))
}
