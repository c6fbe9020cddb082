import { type Cell } from 'sheen'
import { minesweeper, type Options } from 'sheen/minesweeper'
import { describe, expect, test } from 'vitest'
import { Table } from '../support.js'

describe('options', () => {
  test('are filled in, and make the same game again', () => {
    expect(minesweeper({ mines: 12 }).options).toEqual({
      width: 9,
      height: 9,
      mines: 12,
      firstClick: 'opening',
      version: 1,
    })
    for (const options of [{}, { daily: '2028-02-29' }, { board: ' .*\r\n..' }, { position: 'f1 .\n', mines: 1 }]) {
      const game = minesweeper(options)
      const again = minesweeper(JSON.parse(JSON.stringify(game.options)))
      expect([again.options, again.init(3)]).toEqual([game.options, game.init(3)])
    }
  })

  test('a daily board is the same whatever the seed and the first click, and differs from day to day', () => {
    const viewOn = (daily: string, seed: number, cell: Cell): string =>
      new Table(minesweeper({ daily }), seed).click(cell).view
    expect(viewOn('2026-03-14', 1, [0, 0])).toBe(viewOn('2026-03-14', 2, [8, 3]))
    expect(viewOn('2026-03-14', 1, [0, 0])).not.toBe(viewOn('2026-03-15', 1, [0, 0]))
  })

  test.each([
    [{ version: 2 }, /update Sheen/],
    [{ widht: 3 }, /no option "widht"/],
    [{ daily: '2026-02-29' }, /real date/],
    [{ daily: '2100-02-29' }, /real date/],
    [{ daily: '2026-13-01' }, /real date/],
    [{ daily: '2026-03' }, /real date/],
    [{ daily: '2026-02-01', board: '.*' }, /only one of/],
    [{ position: '3.', mines: 1 }, /No layout/],
    [{ board: 7 }, /board is 7/],
    [null, /should be an object/],
  ])('%j is refused', (options, sentence) => {
    expect(() => minesweeper(options as Options)).toThrow(sentence)
  })
})
