import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import * as E from 'fp-ts/lib/Either.js'
import { allCells, getCell, makeRng, neighbours, range, shuffle, type Cell } from 'sheen'
import {
  dig,
  levels,
  newBoard,
  nextMoves,
  parsePosition,
  showBoard,
  showMines,
  status,
  type BoardOptions,
} from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
import { complaint, orThrow, playOut, risksOf } from '../support.js'

const movesOf = (text: string, mines: number): readonly Cell[] => nextMoves(orThrow(parsePosition(text, mines)))
const total = (risks: (number | null)[][]): number => risks.flat().reduce((sum: number, risk) => sum + (risk ?? 0), 0)

/** A real board on which some safe cells, chosen at random, show their numbers. */
function scattered(options: Partial<BoardOptions>, shown: number, seed: number): string {
  const { field, width, height } = dig([0, 0], newBoard({ ...options, firstClick: 'safe' }, seed))
  if (field.kind !== 'laid') throw new Error('The first dig laid no mines.')
  const rows = range(height).map(() => range(width).map(() => '.'))
  const safe = allCells({ width, height }).filter((cell) => getCell(cell, field.ground) !== 'mine')
  for (const cell of shuffle(safe, makeRng(seed + 1))[0].slice(0, shown))
    rows[cell[1]]![cell[0]] = String(getCell(cell, field.ground))
  return rows.map((row) => row.join('')).join('\n')
}

/** A tiny position worked out by trying every subset of its closed cells. Layouts are bit masks over `closed`. */
function byBruteForce(
  text: string,
  mines: number,
): { closed: Cell[]; layouts: number[]; around: (cell: Cell) => number } {
  const rows = text.split('\n')
  const size = { width: rows[0]!.length, height: rows.length }
  const closed = allCells(size).filter(([x, y]) => rows[y]![x] === '.')
  const bit = (cell: Cell): number => closed.findIndex((other) => String(other) === String(cell))
  const around = (cell: Cell): number =>
    neighbours(cell, size).reduce((mask, near) => (bit(near) < 0 ? mask : mask | (1 << bit(near))), 0)
  const clues = allCells(size)
    .filter((cell) => bit(cell) < 0)
    .map((cell) => [around(cell), Number(rows[cell[1]]![cell[0]])] as const)
  const layouts = range(1 << closed.length).filter(
    (layout) => ones(layout) === mines && clues.every(([mask, number]) => ones(layout & mask) === number),
  )
  return { closed, layouts, around }
}

function ones(bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}

describe('probabilities', () => {
  type Reference = { id: number; kind: string; mines: number; rows: string[]; probabilities: (number | null)[][] }
  const fixture = readFileSync(new URL('../../../fixtures/minesweeper/positions.json', import.meta.url), 'utf8')
  const { positions } = JSON.parse(fixture) as { positions: Reference[] }

  test.each(positions)('match reference position $id ($kind)', ({ rows, mines, probabilities: expected }) => {
    const found = risksOf(rows.join('\n'), mines).flat()
    const matches = (risk: number | null, index: number): boolean =>
      risk === null || risk % 1 === 0 ? found[index] === risk : Math.abs(found[index]! - risk) <= 1e-6
    expect(expected.flat().filter((risk, index) => !matches(risk, index))).toEqual([])
  })

  test('agree with brute force, and refuse exactly the positions that it finds no layout for', () => {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 3, max: 7 }),
      fc.integer({ min: -1, max: 2 }),
      fc.boolean(),
      (seed, laid, shown, off, tamper) => {
        const real = scattered({ width: 4, height: 4, mines: laid }, shown, seed)
        const text = tamper ? real.replace(/\d/, (digit) => String((Number(digit) + 1) % 9)) : real
        const { closed, layouts } = byBruteForce(text, laid + off)
        expect(E.isRight(parsePosition(text, laid + off))).toBe(layouts.length > 0)
        if (layouts.length === 0) return
        const risks = risksOf(text, laid + off)
        closed.forEach(([x, y], bit) => {
          const exact = layouts.filter((layout) => layout & (1 << bit)).length / layouts.length
          expect(risks[y]![x]).toBeCloseTo(exact, 12)
          expect(risks[y]![x]! % 1 === 0).toBe(exact % 1 === 0)
        })
      },
    )
    fc.assert(property, { seed: 2, numRuns: 300 })
  })

  test('add up to the mines on a large board, and are certain only when they are right', () => {
    const options = { width: 200, height: 200, mines: 8000 }
    const risks = risksOf(scattered(options, 2400, 3), 8000)
    const truth = showMines(dig([0, 0], newBoard({ ...options, firstClick: 'safe' }, 3))).split('\n')
    expect(total(risks)).toBeCloseTo(8000, 6)
    expect(allCells(options).filter(([x, y]) => risks[y]![x] === (truth[y]![x] === '*' ? 0 : 1))).toEqual([])
  })

  // Each copy holds one mine, in its middle, or two, at its ends; so the total alone fixes the share of each kind.
  test.each([0, 1, 400, 1999, 2000])(
    'stay exact when the total forces %i of 2000 groups to hold two mines',
    (doubles) => {
      const row = '.1.1.**'.repeat(100)
      const text = range(20)
        .map(() => `${row}\n${'*'.repeat(row.length)}`)
        .join('\n')
      const walled = text
        .split('\n')
        .map((line, y) => line.replaceAll('1', y === 0 ? '4' : '7'))
        .join('\n')
      const risks = risksOf(walled, walled.split('*').length - 1 + 2000 + doubles)
      expect(risks[2]![0]).toBeCloseTo(doubles / 2000, 9)
      expect(risks[2]![0]! % 1 === 0).toBe(doubles % 2000 === 0)
    },
  )

  test('never round a long shot to a certainty', () => {
    const row = (start: string): string => start.padEnd(1000, '.')
    const text = [row(''), row('.1.1.1'), ...range(300).map(() => row(''))].join('\n')
    expect(
      risksOf(text, 3)
        .flat()
        .filter((risk) => risk === 0 || risk === 1),
    ).toEqual([])
  })

  test('read flags as closed cells, and a mine that was hit as certain', () => {
    expect(risksOf('\uFEFF f 1 F .\r\n', 1)).toEqual([[0.5, null, 0.5, 0]])
    expect(risksOf('*1..', 2)).toEqual([[1, null, 0, 1]])
  })

  test.each([
    ['3.', 1, /fits the 3 in row 1, column 1/],
    ['.1\n.2\n00', 2, /No layout/],
    ['1.1..1\n', 1, /mine count of 1/],
    ['....', 5, /mines is 5, but/],
    ['....', NaN, /mines is NaN/],
    ['.9', 1, /has "9"/],
  ])('%j with %d mines is refused', (text, mines, sentence) => {
    expect(complaint(parsePosition(text, mines))).toMatch(sentence)
  })

  test('a position beyond the budget says so', () => {
    const lattice = range(61).map((y) =>
      range(61)
        .map((x) => (x % 2 && y % 2 ? '3' : '.'))
        .join(''),
    )
    expect(complaint(parsePosition(lattice.join('\n'), 1100))).toMatch(/too hard .* budget/)
  })
})

describe('nextMoves', () => {
  test('are all the safe cells, or one guess, or nothing when only mines are left', () => {
    expect(movesOf('.1...', 1)).toEqual([
      [3, 0],
      [4, 0],
    ])
    expect(movesOf('.1.', 1)).toHaveLength(1)
    expect(movesOf('1.\n11', 1)).toEqual([])
    expect(movesOf(showBoard(newBoard(levels.expert, 1)), 99)).toEqual([[0, 0]])
  })

  test('take a coin toss at once, though safer cells remain', () => {
    const text = ['..*.........', '36*.........', ...range(8).map(() => '**..........')].join('\n')
    expect(movesOf(text, 30)[0]![1]).toBe(0)
  })

  test('win as many layouts of an endgame as perfect play does', () => {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 2, max: 4 }),
      fc.integer({ min: 2, max: 4 }),
      (seed, mines, shown) => {
        const text = scattered({ width: 4, height: 3, mines }, shown, seed)
        const { closed, layouts, around } = byBruteForce(text, mines)
        const masks = closed.map(around)
        const known = new Map<string, number>()
        const after = (bit: number, left: number[]): number[][] =>
          range(9).map((number) =>
            left.filter((layout) => !(layout & (1 << bit)) && ones(layout & masks[bit]!) === number),
          )
        const winsBy = (bit: number, left: number[]): number =>
          after(bit, left).reduce((wins, alike) => wins + (alike.length < left.length ? best(alike) : 0), 0)
        function best(left: number[]): number {
          if (left.length <= 1) return left.length
          if (!known.has(String(left))) known.set(String(left), Math.max(...closed.map((_, bit) => winsBy(bit, left))))
          return known.get(String(left))!
        }
        fc.pre(!risksOf(text, mines).flat().includes(0))
        const chosen = closed.findIndex((cell) => String(cell) === String(movesOf(text, mines)[0]))
        expect(winsBy(chosen, layouts)).toBe(best(layouts))
      },
    )
    fc.assert(property, { seed: 3, numRuns: 80 })
  })

  test('win most Intermediate games, and finish a large one', () => {
    const wins = range(100).filter(
      (seed) => status(playOut(dig([2, 2], newBoard(levels.intermediate, seed)))) === 'won',
    )
    expect(wins.length).toBeGreaterThan(80)
    expect(status(playOut(newBoard({ width: 70, height: 60, mines: 550 }, 2)))).not.toBe('playing')
  })
})
