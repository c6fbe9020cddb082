import * as E from 'fp-ts/lib/Either.js'
import { parseBoard, showMines } from 'sheen/minesweeper'
import { expect, test } from 'vitest'
import type { Query } from '../../../src/studio/arcade/catalog/listing.js'
import { boardTextIn } from '../../../src/studio/arcade/catalog/minesweeper-panel.js'
import { listing } from '../../../src/studio/arcade/catalog/minesweeper.js'
import { orThrow } from '../../games/minesweeper/support.js'

const optionsFor = (query: Query): unknown => orThrow(listing.fromQuery(query)).options

test('every level in the row of links has a game, which its options make again', () => {
  const games = listing.variants(new Date(2026, 2, 4)).map(({ query }) => orThrow(listing.fromQuery(query)))
  expect(games.map((game) => game.init(1).board.mines)).toEqual([10, 40, 99, 99, 40, 40])
  expect(games.at(-1)!.options).toMatchObject({ daily: '2026-03-04', firstClick: 'noGuess' })
  for (const game of games) expect(listing.fromOptions(game.options).init(1)).toEqual(game.init(1))
})

test('an address is read as people type it', () => {
  expect(optionsFor({ level: 'Expert', firstClick: 'no-guess', mines: '120', seed: '7' })).toEqual({
    width: 30,
    height: 16,
    mines: 120,
    firstClick: 'noGuess',
    version: 1,
  })
})

test.each<[Query, RegExp]>([
  [{ level: 'constructor' }, /no such level/],
  [{ width: '1e3' }, /width is "1e3"/],
  [{ width: '' }, /width is ""/],
  [{ mines: '81' }, /from 0 to 80/],
  [{ daily: 'today' }, /real date/],
])('the address %j is refused', (query, sentence) => {
  expect(() => optionsFor(query)).toThrow(sentence)
})

test.each([
  ['board.txt', Buffer.from('\uFEFF.*\r\n..\r\n')],
  ['board.txt', Buffer.from('\uFEFF.*\r\n..\r\n', 'utf16le')],
  ['board.bin', Buffer.from([2, 2, 0, 1, 1, 0])],
])('file %# is read', async (name, bytes) => {
  expect(showMines(orThrow(E.flatMap(await boardTextIn(new File([bytes], name)), parseBoard)))).toBe('.*\n..')
})

test('a damaged MBF file is reported as one', async () => {
  expect(await boardTextIn(new File([Buffer.from([2, 2, 0, 1, 1])], 'A.MBF'))).toEqual(
    E.left(expect.stringMatching(/not an MBF board/)),
  )
})

test.each(['game.avf', 'game.RMV', 'game.mvf', 'game.evf'])('%s is named as a replay', async (name) => {
  expect(await boardTextIn(new File([Uint8Array.of(3, 0, 1)], name))).toEqual(
    E.left(expect.stringMatching(/is a Minesweeper replay .* text and MBF/)),
  )
})
