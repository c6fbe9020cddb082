import { describe, expect, test } from 'vitest'
import type { Advice, Odds, Plan, Question } from '../../../../src/games/minesweeper/help/answers.js'
import * as H from '../../../../src/games/minesweeper/help/state.js'

const area = [0, 0, 32, 32] as const
const advice: Advice = { sentence: 'Safe.', safe: [[1, 0]], guess: [], numbers: [], mines: [] }
const odds: Odds = { own: {}, elsewhere: 20, turn: 1, area }
const plan: Plan = { sentence: 'Proved.', flags: [], digs: [[1, 0]], played: 0, wait: 0 }

const asking = (job: Question['job'], help: H.Help): H.Help => H.openQuestion({ job, turn: 1, area }, help)
const withOdds = H.showOdds(odds, H.toggleOdds(true, H.noHelp))
/** Chances and a hint are showing, another hint is wanted, and the solver is playing. */
const busy = H.wantHint(H.showAdvice(advice, H.keepPlan(plan, H.wantPlan(withOdds))))

test('a hint, chances, autoplay and undo assist, and nothing takes that back', () => {
  for (const help of [H.wantHint(H.noHelp), withOdds, H.wantPlan(H.noHelp), H.afterUndo(H.noHelp)]) {
    expect(help.assisted).toBe(true)
    expect(H.afterEnding(false, H.stopAutoplay(H.toggleOdds(false, help))).assisted).toBe(true)
  }
})

test('a deal, a verdict, the first hint and chances after the end do not assist', () => {
  const free = [H.wantDeal([0, 0], H.noHelp), H.afterEnding(true, H.noHelp), H.showAdvice(advice, H.noHelp)]
  for (const help of [...free, H.toggleOdds(false, H.noHelp)]) expect(help.assisted).toBe(false)
})

test('advice meets the need for a hint or a verdict, but not for mines', () => {
  expect(busy).toMatchObject({ advice, need: { job: 'advise' } })
  expect(H.showAdvice(advice, busy).need).toBeNull()
  expect(H.showAdvice(advice, H.afterEnding(true, busy))).toMatchObject({ advice, need: null })
  expect(H.showAdvice(advice, H.wantDeal([2, 3], H.noHelp)).need).toEqual({ job: 'deal', cell: [2, 3] })
})

test('chances show only once they have come, and switching them off forgets them', () => {
  const off = H.toggleOdds(true, withOdds)
  const again = H.toggleOdds(true, off)
  expect([withOdds, off, again].map((help) => help.odds)).toEqual([odds, null, 'wanted'])
  expect([withOdds, off, again].map(H.oddsShown)).toEqual([odds, null, null])
})

test('stopping autoplay drops its plan', () => {
  expect([busy, H.wantPlan(busy), H.stopAutoplay(busy)].map((help) => help.autoplay)).toEqual([plan, 'wanted', null])
})

describe('when the board changes', () => {
  test('opening cells ends the hint, and leaves the chances and the plan', () => {
    expect(H.afterOpening(busy)).toEqual({ ...busy, need: null, advice: null })
  })

  test('the end and undo clear all that was said, and only a loss wants a verdict', () => {
    const cleared = { ...H.noHelp, assisted: true, aids: ['odds', 'autoplay', 'hint'], odds: 'wanted' }
    expect(H.afterEnding(false, busy)).toEqual(cleared)
    expect(H.afterEnding(true, busy)).toEqual({ ...cleared, need: { job: 'judge' } })
    expect(H.afterUndo(H.afterEnding(true, busy))).toEqual({ ...cleared, aids: [...cleared.aids, 'undo'] })
    expect(H.afterUndo(H.wantDeal([0, 0], H.noHelp))).toEqual({ ...H.noHelp, assisted: true, aids: ['undo'] })
  })

  test('a running job stays open, so that no second one starts beside it', () => {
    const running = asking('advise', busy)
    for (const help of [H.afterOpening(running), H.afterEnding(true, running), H.afterUndo(running)])
      expect(help.asking).toBe(running.asking)
    expect(H.closeQuestion(running)).toEqual(busy)
  })
})

describe('a dropped question', () => {
  const waiting = H.wantPlan(busy)

  test.each([
    ['advise', { need: null }],
    ['weigh', { odds: null }],
    ['plan', { autoplay: null }],
    ['judge', {}],
  ] as const)('for %s stops only what it was asked for', (job, stopped) => {
    expect(H.dropQuestion(asking(job, waiting))).toEqual({ ...waiting, ...stopped })
  })

  test('for a verdict is not asked again', () => {
    expect(H.dropQuestion(asking('judge', H.afterEnding(true, H.noHelp)))).toEqual(H.noHelp)
  })

  test('for mines stops autoplay too, which has no board to play', () => {
    const dealing = asking('deal', H.wantDeal([0, 0], H.wantPlan(H.noHelp)))
    expect(H.dropQuestion(dealing)).toEqual({ ...H.noHelp, assisted: true, aids: ['autoplay'] })
  })
})
