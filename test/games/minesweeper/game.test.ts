import * as O from 'fp-ts/lib/Option.js'
import { allCells, hostMessages, message } from 'sheen'
import { minesweeper, showMines, status } from 'sheen/minesweeper'
import { fuzz } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { drawn, motion, outcomeOf, table, Table } from './support.js'

function clearByHand(play: Table): Table {
  const mines = showMines(play.world.board).split('\n')
  for (const [x, y] of allCells(play.world.board))
    if (mines[y]![x] === '.' && play.view.split('\n')[y]![x] === '.') play.click([x, y])
  return play
}

describe('the clock and the score', () => {
  test('the clock runs only from the first dig to the end, and the time is the score', () => {
    const play = new Table(minesweeper())
    const idle = play.click([0, 0], 'right').click([0, 0], 'right').world
    expect(play.tick(50).send(motion([3, 4])).world).toBe(idle)
    const ended = clearByHand(play.click([4, 4]).tick(1234)).world
    expect(play.tick(50).world).toBe(ended)
    expect(outcomeOf(play)).toEqual({ won: true, score: 12.34, better: 'lower', ranked: true })
  })

  test.each(['hint', 'odds', 'autoplay', 'undo'])('%s takes a game out of the ranking', (name) => {
    const play = new Table(minesweeper()).click([4, 4]).click([4, 4], 'right').command(name).click([4, 4])
    expect(outcomeOf(clearByHand(play))).toMatchObject({ won: true, ranked: false })
  })

  test('an imported board does not rank', () => {
    expect(outcomeOf(table('..*').click([0, 0]))).toMatchObject({ won: true, ranked: false })
  })

  test('a pause hides the board, stops the clock and takes no moves', () => {
    const paused = (rows: string): Table => table(rows).click([0, 0]).send(message(hostMessages.pause))
    const play = paused('.*..*')
    expect(drawn(play)).toBe(drawn(paused('..**.')))
    expect(play.game.describe!(play.world)).toBe('Paused.')
    expect([play.click([2, 0]).command('hint').tick(9).view, play.world.ticks]).toEqual(['1....', 0])
    expect(play.send(message(hostMessages.resume)).tick(9).world.ticks).toBe(9)
  })

  test('undo takes back even a losing move', () => {
    const play = table('.*..*').click([0, 0]).click([1, 0])
    expect([play.command('undo').answer().view, status(play.world.board), play.world.note]).toEqual([
      '1....',
      'playing',
      '',
    ])
  })
})

test.each([{}, { width: 200, height: 7, mines: 150 }, { position: '.1..\n....', mines: 2 }])(
  'the fuzzer finds no fault with %j',
  (options) => {
    expect(O.toNullable(fuzz(minesweeper(options), { seed: 1, runs: 3, steps: 100 }))).toBeNull()
  },
)
