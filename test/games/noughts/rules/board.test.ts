import * as O from 'fp-ts/lib/Option.js'
import { makeRng, range } from 'sheen'
import { noughtsRules, type Board } from 'sheen/noughts'
import { expect, test } from 'vitest'
import { computerMove } from '../../../../src/games/noughts/rules/computer.js'
import { freeSquares, mark } from '../../../../src/games/noughts/rules/board.js'

const empty: Board = { ...noughtsRules.start(0), turn: 0 }
const after = (...squares: number[]): Board => squares.reduce((board, square) => mark(square, board), empty)

test('the 255,168 possible games end as they are known to', () => {
  const endings = [0, 0, 0]
  const pending = [empty]
  for (let board = pending.pop(); board; board = pending.pop()) {
    const result = noughtsRules.result(board)
    if (O.isSome(result)) endings[result.value.winner ?? 2]!++
    else for (const square of freeSquares(board)) pending.push(mark(square, board))
  }
  expect(endings).toEqual([131_184, 77_904, 46_080])
})

test('the computer wins if it can, and otherwise blocks', () => {
  for (const rng of range(20).map(makeRng)) {
    expect(computerMove(after(0, 3, 1, 4, 8), rng)[0]).toBe(5)
    expect(computerMove(after(0, 4, 1), rng)[0]).toBe(2)
  }
})
