import * as O from 'fp-ts/lib/Option.js'
import { allCells, hostMessages, message } from 'sheen'
import { minesweeper, showMines, status } from 'sheen/minesweeper'
import { fuzz } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { wordsIn } from '../support.js'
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

  function expectUnranked(play: Table, reason: string): void {
    expect(outcomeOf(play)).toMatchObject({ ranked: false })
    expect(play.game.announce!(play.world)).toContain(reason)
    expect(wordsIn(play.game.render(play.world))).toContain(reason)
  }

  test.each([
    [['hint'], 'a hint'],
    [['odds'], 'probabilities'],
    [['autoplay'], 'autoplay'],
    [['undo'], 'undo'],
    [['hint', 'odds', 'hint', 'undo'], 'a hint, probabilities and undo'],
  ])('%j takes a game out of the ranking, and the result says so', (names, reason) => {
    const play = new Table(minesweeper()).click([4, 4]).click([4, 4], 'right')
    for (const name of names) play.command(name)
    expectUnranked(clearByHand(play.click([4, 4])), `Not ranked: you used ${reason}.`)
  })

  test('an imported board and a loss do not rank, and say so', () => {
    expectUnranked(table('..*').click([0, 0]), 'Not ranked: you used an imported board.')
    expectUnranked(table('.*..').click([0, 0]).click([1, 0]).answer(), 'A loss is not ranked.')
  })

  test('a job that fails after the end leaves the result standing', () => {
    const play = table('.*.').click([0, 0]).command('odds').click([2, 0])
    play.send(message(hostMessages.failed, { effect: 'request', name: 'weigh', reason: 'gone' }))
    expectUnranked(play, 'Not ranked: you used an imported board and probabilities.')
  })

  test('rates are left out once autoplay has played, whoever finishes', () => {
    const begun = (): Table => new Table(minesweeper({ firstClick: 'noGuess' })).click([4, 4]).command('autoplay')
    const alone = begun()
    while (alone.world.help.autoplay) alone.answer().tick(20)
    for (const { world } of [alone, clearByHand(begun().answer().tick(20))])
      expect(world.note).toMatch(/^Cleared in [\d.]+ s: 3BV \d+\. Not ranked: you used autoplay\.$/)
  })

  test('a pause hides the board, stops the clock and takes no moves', () => {
    const paused = (rows: string): Table => table(rows).click([0, 0]).send(message(hostMessages.pause))
    const play = paused('.*..*')
    expect(drawn(play)).toBe(drawn(paused('..**.')))
    expect([play.game.describe!(play.world), play.game.announce!(play.world)]).toEqual(['Paused.', 'Paused.'])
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
