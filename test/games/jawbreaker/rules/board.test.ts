import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import { allCells, makeRng, type Cell } from 'sheen'
import {
  ballsLeft,
  bestLine,
  groupAt,
  isOver,
  parseBoard,
  pop,
  showBoard,
  type Board,
  type Rules,
} from 'sheen/jawbreaker'
import { describe, expect, test } from 'vitest'
import { dealBoard } from '../../../../src/games/jawbreaker/rules/board.js'

const read = (text: string, rules?: Rules): Board =>
  E.getOrElse<string, Board>((sentence) => expect.unreachable(sentence))(parseBoard(text, rules))

type Reference = {
  rows: string[]
  over: boolean
  moves: { row: number; column: number; rows: string[]; score: number }[]
}

test("all 215 moves of Dodo' Breaker's reference games replay exactly", () => {
  const games: Reference[] = JSON.parse(
    readFileSync(new URL('../../../fixtures/dodo.json', import.meta.url), 'utf8'),
  ).games
  expect(games.flatMap(({ moves }) => moves)).toHaveLength(215)
  for (const game of games) {
    let board = read(game.rows.join('\n'))
    for (const { row, column, rows, score } of game.moves) {
      expect(isOver(board)).toBe(false)
      board = pop([column, row], board)
      expect([showBoard(board), board.score]).toEqual([rows.join('\n'), BigInt(score)])
    }
    expect(isOver(board)).toBe(game.over)
  }
})

test('a score past 2^53 is exact', () => {
  const board = read([...Array<string>(10).fill('111111111111'), '111111111122'].join('\n'))
  expect(pop([0, 0], pop([11, 10], board)).score).toBe(2n ** 129n + 2n)
})

test('a lone ball, an empty cell and a cell off the board change nothing', () => {
  const board = read('002\n113')
  const cells: Cell[] = [[2, 0], [0, 0], [3, 1], [-1, 1], [0.5, 1], [NaN, 0]] // prettier-ignore
  for (const cell of cells) expect(pop(cell, board)).toBe(board)
})

test('SameGame closes columns to the left, scores (n - 2) squared and rewards a cleared board', () => {
  const board = pop([0, 0], read('112\n112', 'samegame'))
  expect([showBoard(board), board.score]).toEqual(['200\n200', 4n])
  expect(pop([0, 0], board).score).toBe(1004n)
})

describe('reading a board', () => {
  test('takes text as people save it', () => {
    expect(showBoard(read('\uFEFF 1 2 \r\n\r\n2\t1\r\n'))).toBe('12\n21')
  })

  test.each([4, 6, 15])('keeps every colour of a board of side %d that counts them from 0', (side) => {
    for (const colors of side > 6 ? [2, 3, 5, 9] : [3]) {
      const board = dealBoard('samegame', { width: side, height: side }, colors, makeRng(1))
      const published = showBoard(board).replace(/\d/g, (digit) => `${Number(digit) - 1} `)
      expect(read(published, 'samegame')).toEqual(board)
    }
  })

  test('takes -1 for empty, and then 0 for a colour', () => {
    expect(showBoard(read('0 -1\n4 0'))).toBe('10\n51')
  })

  test.each(['0000\n0001\n0021\n1221', '1000\n2000\n1200\n1200', '1212\n2121\n1012\n2121'])(
    'keeps 0 empty in %j',
    (text) => {
      expect(showBoard(read(text))).toBe(text)
    },
  )

  test.each([
    ['1239\n0450\n6078\n1203', 'both 0 and 9'],
    ['1-1', 'Line 1 has "-"'],
    [' \n', 'blank'],
    ['12\n\n1x', 'Line 3 has "x"'],
    ['12\n1', 'Line 2 is 1 wide but line 1 is 2 wide'],
    ['1'.repeat(31), '31 by 1'],
    ['1\n'.repeat(60_000), 'over 100000 characters'],
  ])('refuses bad text, case %#', (text, sentence) => {
    expect(parseBoard(text)).toEqual(E.left(expect.stringContaining(sentence)))
  })
})

describe('the search', () => {
  function bestPossible(board: Board): bigint {
    const firsts = allCells(board.balls).filter((cell) => {
      const group = groupAt(cell, board)
      return group.length > 0 && group.every(([x, y]) => y > cell[1] || (y === cell[1] && x >= cell[0]))
    })
    return firsts.map((cell) => bestPossible(pop(cell, board))).reduce((a, b) => (a > b ? a : b), board.score)
  }

  const boards = (longest: number, mostColors: number): fc.Arbitrary<Board> => {
    const side = fc.integer({ min: 1, max: longest })
    const rules = fc.constantFrom<Rules>('dodo', 'samegame')
    return fc
      .tuple(rules, fc.record({ width: side, height: side }), fc.integer({ min: 2, max: mostColors }), fc.nat())
      .map(([chosen, size, colors, seed]) => dealBoard(chosen, size, colors, makeRng(seed)))
  }

  function expectLegal(board: Board, playouts: number): void {
    const { moves, score } = bestLine(board, { playouts })
    const end = moves.reduce((before, cell) => {
      const after = pop(cell, before)
      expect(ballsLeft(after)).toBeLessThan(ballsLeft(before))
      return after
    }, board)
    expect([isOver(end), end.score]).toEqual([true, score])
  }

  test('plays legal moves to the very end, on any size of board and any number of colours', () => {
    fc.assert(
      fc.property(boards(14, 9), (board) => expectLegal(board, 5)),
      { seed: 1, numRuns: 30 },
    )
    expectLegal(dealBoard('dodo', { width: 30, height: 30 }, 3, makeRng(1)), 1)
    expectLegal(read('1102\n0002\n3031'), 5)
  })

  test('finds the best game on small boards', () => {
    const property = fc.property(boards(4, 3), (board) => {
      expect(bestLine(board, { playouts: 400 }).score).toBe(bestPossible(board))
    })
    fc.assert(property, { seed: 2, numRuns: 40 })
  })

  test('gives the same line for the same seed', () => {
    const board = dealBoard('samegame', { width: 8, height: 8 }, 4, makeRng(3))
    expect(bestLine(board, { playouts: 40, seed: 9 })).toEqual(bestLine(board, { playouts: 40, seed: 9 }))
  })

  test.each([0, NaN, Infinity])('refuses %d playouts', (playouts) => {
    expect(() => bestLine(read('11'), { playouts })).toThrow('playouts')
  })
})
