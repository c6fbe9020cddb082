import fc from 'fast-check'
import { allCells, neighbours, pipe, type Cell } from 'sheen'
import { chord, dig, newBoard, showBoard, showMines, status, toggleFlag, type Board } from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
import { boardOf } from '../support.js'

const minesIn = (board: Board): number => showMines(board).split('*').length - 1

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
