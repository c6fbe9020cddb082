import { hostMessages, message } from 'sheen'
import { dig, levels, minesweeper, newBoard, status } from 'sheen/minesweeper'
import { press } from 'sheen/timeline'
import { describe, expect, test } from 'vitest'
import { oneTick, step } from '../../../../src/core/step.js'
import { huge, outcomeOf, table, Table } from '../support.js'

describe('help', () => {
  const hintFor = (position: string, mines: number): Table =>
    new Table(minesweeper({ position, mines })).command('hint').answer()

  test.each([
    ['1F1..', 2, 'The marked 1 already touches its mine, so row 1, column 4 is safe.', 1],
    [
      '1.1..',
      2,
      'One marked 1 forces a mine into the circled cell, and then the other has its mine, so row 1, column 4 is safe.',
      2,
    ],
    ['1.1F.', 2, /row 1, column 4 is safe, and its flag is wrong\.$/, 2],
    ['11..\n....', 2, /The 1 must get its mine from the cells it shares with the other 1, so/, 2],
    ['.1...', 1, /^Count the mines/, 1],
    ['.1.', 1, /^No cell is safe; try row 1, column \d, with a 50% risk/, 0],
  ])('a hint for %j explains itself', (position, mines, sentence, numbers) => {
    const { world } = hintFor(position, mines)
    expect(world.note).toMatch(sentence)
    expect(world.help.advice!.numbers).toHaveLength(numbers)
  })

  test('following hints clears a no-guess board', () => {
    const play = new Table(minesweeper({ ...levels.expert, firstClick: 'noGuess' }), 4)
    while (status(play.world.board) === 'playing') {
      expect(play.command('hint').answer().world.help.advice!.safe).toHaveLength(1)
      play.send(...press(' '))
    }
    expect(status(play.world.board)).toBe('won')
  })

  test('an answer about an earlier board is dropped, and only one question is out at a time', () => {
    const play = table('.*....*.').click([0, 0]).command('odds').command('hint').click([2, 0]).click([7, 0])
    expect(play.effects.filter((kind) => kind === 'request')).toHaveLength(1)
    expect(play.answer().world.help).toMatchObject({
      advice: null,
      odds: { turn: 3, own: { 1: 100, 6: 100 }, elsewhere: 0 },
    })
  })

  test('on a large board, chances are worked out for the view, and again when it moves on', () => {
    const play = huge().click([150, 150]).command('odds').answer()
    expect(play.world.help.odds!.area).toEqual([128, 128, 192, 160])
    expect(play.send(...press('Home')).answer().world.help.odds!.area).toEqual([0, 128, 32, 160])
  })

  test('a failed job or a garbled answer costs a sentence and not the game', () => {
    const failed = message(hostMessages.failed, { effect: 'request', name: 'advise', reason: 'gone' })
    const offBoard = message('advise', {
      turn: 1,
      result: { sentence: '', safe: [[99, 0]], guess: [], numbers: [], mines: [] },
    })
    for (const answer of [failed, offBoard, message('advise', 7)]) {
      const play = table('.*..').click([0, 0]).command('hint').send(answer)
      expect(play.world.note).toMatch(/ask again\.$/)
      expect(play.command('hint').answer().world.note).toMatch(/is safe\.$/)
    }
  })

  test('after a loss, it says whether a safe cell existed', () => {
    expect(table('.*..').click([0, 0]).click([1, 0]).answer().world.note).toMatch(
      /2 safe cells existed; the nearest is at row 1, column 3\.$/,
    )
    expect(table('*..').click([1, 0]).click([0, 0]).answer().world.note).toMatch(
      /No safe cell existed: that one had a 50% risk, and none was safer\.$/,
    )
  })

  test('the solver plays a game through, and the inputs alone replay it', () => {
    const play = new Table(minesweeper({ ...levels.intermediate, firstClick: 'noGuess' }))
      .click([15, 15], 'right')
      .command('autoplay')
    while (play.world.help.autoplay) play.answer().tick(20)
    expect(outcomeOf(play)).toMatchObject({ won: true, ranked: false })
    expect(play.inputs.reduce((world, input) => step(play.game, input, world), play.game.init(1))).toEqual(play.world)
  })

  test('a large no-guess board is dealt by a job, just as the rules would deal it', () => {
    const options = { width: 61, height: 50, mines: 600, firstClick: 'noGuess' } as const
    const play = new Table(minesweeper(options)).click([30, 25]).send(oneTick)
    expect([play.world.ticks, play.world.board.field.kind]).toEqual([0, 'unlaid'])
    expect(play.answer().world.board).toEqual(dig([30, 25], newBoard(options, 1)))
  })

  test('mines that were laid for one first cell are not used for another', () => {
    const options = { width: 61, height: 50, mines: 600, firstClick: 'noGuess' } as const
    const play = new Table(minesweeper(options)).click([30, 25]).command('autoplay')
    expect(play.answer().world.board).toEqual(dig([3, 3], newBoard(options, 1)))
  })

  test('a recorded deal that names no first cell is taken as it is', () => {
    const play = new Table(minesweeper({ width: 61, height: 50, mines: 1, firstClick: 'noGuess' })).click([30, 25])
    expect(status(play.send(message('deal', { turn: 0, result: { packed: '1' } })).world.board)).toBe('won')
  })

  test('the player is told when no no-guess board is found', () => {
    const play = new Table(minesweeper({ width: 3, height: 3, mines: 1, firstClick: 'noGuess' })).click([1, 1])
    expect([play.view, play.world.note]).toEqual(['...\n...\n...', expect.stringMatching(/needs no guess/)])
  })
})
