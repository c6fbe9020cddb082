import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import { allCells, neighbours, pipe, type Cell } from 'sheen'
import {
  chord,
  dig,
  levels,
  newBoard,
  parseBoard,
  readMbf,
  showBoard,
  showMines,
  status,
  threeBV,
  toggleFlag,
  writeMbf,
  type Board,
} from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
import { statistics } from '../../../src/games/minesweeper/solver/statistics.js'
import { boardOf, orThrow } from './support.js'

const minesIn = (board: Board): number => showMines(board).split('*').length - 1
const complaint = <A>(result: E.Either<string, A>): string => (E.isLeft(result) ? result.left : 'accepted')

describe('cases that other Minesweepers got wrong', () => {
  test.each([
    [3, 3, 1, [1, 1]],
    [3, 3, 8, [1, 1]],
    [4, 3, 4, [1, 1]],
    [2, 2, 3, [0, 0]],
  ] as const)(
    '%ix%i with %i mines has no room for an opening, so the click is merely safe',
    (width, height, mines, cell) => {
      const board = dig(cell, newBoard({ width, height, mines, firstClick: 'opening' }, 5))
      expect(status(board)).not.toBe('lost')
      expect(minesIn(board)).toBe(mines)
      expect(showBoard(board).split('\n')[cell[1]]![cell[0]]).toMatch(/[1-8]/)
    },
  )

  test('one dig wins 200x200 with one mine', () => {
    expect(status(dig([0, 0], newBoard({ width: 200, height: 200, mines: 1 }, 1)))).toBe('won')
  })

  test('flags never decide a win', () => {
    const flagged = toggleFlag([1, 0], boardOf('.*.'))
    expect(status(flagged)).toBe('playing')
    expect(status(dig([0, 0], flagged))).toBe('playing')
    expect(status(pipe(boardOf('.*.'), dig([0, 0]), dig([2, 0])))).toBe('won')
  })

  test('neighbours never wrap, and width is never taken for height', () => {
    expect(showBoard(dig([0, 0], boardOf('..*')))).toBe('01.')
    expect(showBoard(dig([0, 2], boardOf('.*', '..', '..')))).toBe('..\n11\n00')
    expect(showBoard(dig([0, 1], boardOf('..*', '...')))).toBe('01.\n01.')
  })

  test('a flood leaves a flag, and the game is not won yet', () => {
    const board = pipe(boardOf('...*'), toggleFlag([0, 0]), dig([1, 0]))
    expect([showBoard(board), status(board)]).toEqual(['F01.', 'playing'])
    expect(status(pipe(board, toggleFlag([0, 0]), dig([0, 0])))).toBe('won')
  })

  test('a chord needs exactly the right number of flags, and never opens one', () => {
    const opened = dig([1, 1], boardOf('*..', '...', '...'))
    expect(chord([1, 1], opened)).toBe(opened)
    const tooMany = pipe(opened, toggleFlag([0, 0]), toggleFlag([2, 2]))
    expect(chord([1, 1], tooMany)).toBe(tooMany)
    expect(showBoard(pipe(opened, toggleFlag([0, 0]), chord([1, 1])))).toBe('F10\n110\n000')
    const wrong = pipe(opened, toggleFlag([2, 2]), chord([1, 1]))
    expect([showBoard(wrong), status(wrong)]).toEqual(['*10\n110\n00F', 'lost'])
  })
})

test('nothing moves off the board or after the end', () => {
  const board = boardOf('.*.')
  const lost = dig([1, 0], board)
  for (const move of [dig, toggleFlag, chord]) {
    for (const cell of [
      [-1, 0],
      [3, 0],
      [0, 1],
      [0.5, 0],
      [NaN, 0],
    ] as const)
      expect(move(cell, board)).toBe(board)
    expect(move([0, 0], lost)).toBe(lost)
  }
})

test('any moves give what the plainest recursive rules give', () => {
  const cell = fc.tuple(fc.nat(7), fc.nat(5))
  const moves = fc.array(fc.tuple(fc.constantFrom('flag', 'flag', 'dig', 'chord'), cell), {
    maxLength: 25,
    size: 'max',
  })
  const property = fc.property(fc.array(cell, { maxLength: 6 }), moves, (mines, played) => {
    const size = { width: 8, height: 6 }
    const isMine = ([x, y]: Cell): boolean => mines.some((mine) => mine[0] === x && mine[1] === y)
    const grid = (symbol: (at: Cell) => string): string =>
      allCells(size).map(symbol).join('').match(/.{8}/g)!.join('\n')
    const seen = new Map<string, string>()
    function open(at: Cell): void {
      if (seen.has(String(at))) return
      seen.set(String(at), isMine(at) ? '*' : String(neighbours(at, size).filter(isMine).length))
      if (seen.get(String(at)) === '0') neighbours(at, size).forEach(open)
    }
    let board = boardOf(grid((at) => (isMine(at) ? '*' : '.')))
    for (const [kind, at] of played) {
      if (status(board) !== 'playing') break
      const flags = neighbours(at, size).filter((near) => seen.get(String(near)) === 'F').length
      if (kind === 'dig') open(at)
      else if (kind === 'chord' && seen.get(String(at)) === String(flags)) neighbours(at, size).forEach(open)
      else if (kind === 'flag' && seen.get(String(at)) === 'F') seen.delete(String(at))
      else if (kind === 'flag' && !seen.has(String(at))) seen.set(String(at), 'F')
      board = { dig, chord, flag: toggleFlag }[kind](at, board)
      expect(showBoard(board)).toBe(grid((near) => seen.get(String(near)) ?? '.'))
      expect(board.safeLeft).toBe(
        allCells(size).filter((near) => !isMine(near) && !/\d/.test(seen.get(String(near)) ?? '')).length,
      )
    }
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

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

describe('3BV and files', () => {
  const fixture = readFileSync(new URL('../../fixtures/minesweeper/boards.json', import.meta.url), 'utf8')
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

  test.each([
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
