import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'sheen'
import {
  dig,
  minesweeper,
  newBoard,
  parseBoard,
  parsePosition,
  readMbf,
  showMines,
  threeBV,
  writeMbf,
} from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
import { statistics } from '../../../../src/games/minesweeper/solver/statistics.js'
import { boardOf, complaint, orThrow } from '../support.js'

describe('3BV and files', () => {
  const fixture = readFileSync(new URL('../../../fixtures/minesweeper/boards.json', import.meta.url), 'utf8')
  const { boards } = JSON.parse(fixture) as { boards: { id: number; rows: string[]; threeBV: number }[] }

  test.each(boards)('board $id has the reference 3BV, and survives text and MBF', ({ rows, threeBV: expected }) => {
    const board = boardOf(...rows)
    expect(threeBV(board)).toBe(expected)
    expect(showMines(board)).toBe(rows.join('\n'))
    expect(orThrow(readMbf(orThrow(writeMbf(board))))).toEqual(board)
  })

  test('a lost game counts only the 3BV that was cleared', () => {
    const lost = pipe(boardOf('..*.*..'), dig([0, 0]), dig([5, 0]), dig([2, 0]))
    expect(statistics(4, 3, lost)).toEqual({ threeBV: 3, cleared: 1, speed: 0.25, efficiency: 1 / 3 })
  })

  test('MBF has the published layout', () => {
    const bytes = Uint8Array.from([4, 3, 0, 2, 3, 0, 1, 2])
    expect(showMines(orThrow(readMbf(bytes)))).toBe('...*\n....\n.*..')
    expect(writeMbf(boardOf('...*', '....', '.*..'))).toEqual(E.right(bytes))
    const crowded = dig([0, 0], newBoard({ width: 255, height: 3, mines: 300 }, 1))
    expect([...orThrow(writeMbf(crowded)).slice(0, 4)]).toEqual([255, 3, 1, 44])
  })

  test.each([
    [[], /shorter than/],
    [[4, 3, 0, 2, 3, 0], /needs 8 bytes, not 6/],
    [[4, 3, 0, 0, 9], /needs 4 bytes, not 5/],
    [[0, 3, 0, 0], /no safe cell/],
    [[4, 3, 0, 1, 0, 3], /\[0, 3\] is off its 4 by 3 board/],
    [[4, 3, 0, 2, 1, 1, 1, 1], /listed twice/],
  ])('the MBF bytes %j are refused', (bytes, sentence) => {
    expect(complaint(readMbf(Uint8Array.from(bytes)))).toMatch(sentence)
  })

  test('a board that MBF cannot hold is refused', () => {
    expect(complaint(writeMbf(boardOf('.'.repeat(256))))).toMatch(/at most 255/)
    expect(complaint(writeMbf(newBoard({}, 1)))).toMatch(/dig a cell first/)
  })

  test('text reads the same as people really save it', () => {
    expect(parseBoard('\uFEFF\r\n . . * \r\n\r\n\t*..\r\n')).toEqual(parseBoard('..*\n*..'))
  })

  test.each(['00*\n*00', '3x2x2\r\n..*\r\n*..', '3 X 2\n00*\n*00'])(
    'the board %j is read as others write it',
    (text) => {
      expect(showMines(orThrow(parseBoard(text)))).toBe('..*\n*..')
    },
  )

  test('a position may have a header, and H for closed cells', () => {
    const text = '4x2x1\nH1hH\nFHHH\n'
    expect(orThrow(parsePosition(text, 1))).toEqual(orThrow(parsePosition('.1..\nF...', 1)))
    expect(minesweeper({ position: text }).options).toMatchObject({ position: '.1..\nF...', mines: 1 })
    expect(complaint(parsePosition(text, 2))).toMatch(/header gives 1 mines but 2/)
  })

  test.each([
    ['2x3x1\n..*\n...', /2 wide and 3 high, but it is 3 by 2/],
    ['3x1x2\n..*', /gives 2 mines but its rows have 1/],
    ['0.*', /as a position does/],
    ['*rmv\0\u0001\0\0', /binary data, such as a replay.*text and MBF/],
    ['', /is empty/],
    ['..\n\n...', /Line 3 .* length of 3 but line 1 has 2/],
    ['.x', /Line 1 of the board has "x"/],
    ['.\u001b[2J', /U\+001B/],
    ['.\0*\0', /UTF-8/],
    ['**', /all mines/],
    ['.'.repeat(1001), /too large/],
  ])('faulty text %# is refused', (text, sentence) => {
    expect(complaint(parseBoard(text))).toMatch(sentence)
  })
})
