import { allCells, range, type Cell } from 'sheen'
import { dig, levels, newBoard, showBoard, showMines, status, type Board } from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
import { playOut, risksOf } from '../support.js'

describe('dealing', () => {
  test('keeps the promise of the first click, and favours no cell', () => {
    const hits = Array.from({ length: 12 }, () => 0)
    for (let seed = 0; seed < 2200; seed++) {
      const mines = showMines(dig([1, 1], newBoard({ width: 4, height: 3, mines: 3, firstClick: 'safe' }, seed)))
      for (const { index } of mines.replaceAll('\n', '').matchAll(/\*/g)) hits[index]!++
    }
    expect(hits.splice(5, 1)).toEqual([0])
    for (const count of hits) expect(Math.abs(count - 600)).toBeLessThan(80)
    for (let seed = 0; seed < 20; seed++) expect(showBoard(dig([0, 0], newBoard(levels.expert, seed)))[0]).toBe('0')
  })

  test('a seed gives nearly the same mines wherever the first dig falls', () => {
    const [a, b] = (
      [
        [0, 0],
        [20, 9],
      ] as const
    ).map((cell) => showMines(dig(cell, newBoard(levels.expert, 7))))
    expect([...a!].filter((symbol, index) => symbol !== b![index]).length).toBeLessThan(12)
  })

  // Saved games and scores rely on these. A change here needs a new version in the game's options.
  test.each(['safe', 'opening', 'noGuess'] as const)('version 1 deals the same %s board for ever', (firstClick) => {
    expect(showMines(dig([2, 2], newBoard({ width: 12, height: 6, mines: 20, firstClick }, 7)))).toMatchSnapshot()
  })

  test.each([
    [{ width: 0 }, 'The width is 0, but it should be a whole number from 1 to 1000.'],
    [{ height: 1001 }, /height is 1001/],
    [{ width: NaN }, /width is NaN/],
    [{ mines: 81 }, 'The number of mines for this 9 by 9 board is 81, but it should be a whole number from 0 to 80.'],
    [{ firstClick: 'lucky' as 'safe' }, /"lucky".*"safe" or "opening" or "noGuess"/],
  ])('%o is refused', (options, sentence) => {
    expect(() => newBoard(options, 1)).toThrow(sentence)
  })
})

describe('no-guess boards', () => {
  test.each([
    [30, 16, 99, 25],
    [9, 9, 35, 10],
    [30, 16, 170, 3],
    [40, 1, 1, 3],
    [60, 50, 600, 1],
  ])('%ix%i with %i mines can be cleared by proof alone', (width, height, mines, boards) => {
    for (const seed of range(boards)) {
      const first: Cell = [(seed * 7) % width, (seed * 5) % height]
      const deal = (): Board => dig(first, newBoard({ width, height, mines, firstClick: 'noGuess' }, seed))
      let board = deal()
      expect(showMines(board)).toBe(showMines(deal()))
      expect(showMines(board).split('*')).toHaveLength(mines + 1)
      while (status(board) === 'playing') {
        const risks = risksOf(showBoard(board), mines)
        const safe = allCells(board).filter(([x, y]) => risks[y]![x] === 0)
        expect(safe).not.toEqual([])
        for (const cell of safe) board = dig(cell, board)
      }
      expect(status(board)).toBe('won')
    }
  })

  test('are plain data before the first dig, so a copy is dealt the same mines', () => {
    const board = newBoard({ ...levels.beginner, firstClick: 'noGuess' }, 3)
    for (const copy of [structuredClone(board), JSON.parse(JSON.stringify(board))])
      expect(dig([4, 4], copy)).toEqual(dig([4, 4], board))
  })

  test('are refused where none exists, and another cell can be tried', () => {
    const refused = dig([1, 1], newBoard({ width: 3, height: 3, mines: 1, firstClick: 'noGuess' }, 1))
    expect(showBoard(refused)).toBe('...\n...\n...')
    expect(refused.field).toMatchObject({
      kind: 'unlaid',
      refusal: expect.stringMatching(/^No 3 by 3 board with 1 mine /),
    })
    expect(status(playOut(dig([0, 0], refused)))).toBe('won')
  })
})
