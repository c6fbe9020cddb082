import * as O from 'fp-ts/lib/Option.js'
import { message, range } from 'sheen'
import { hockey, hockeyRules } from 'sheen/hockey'
import { click, fuzz, press } from 'sheen/timeline'
import { expect, it } from 'vitest'

const { init, handle, update, outcome } = hockeyRules
const after = (ticks, world) => range(ticks).reduce((sofar) => update(1 / 60, sofar), world)
const goalsIn = (world) => world.mallets.map(({ goals }) => goals)

it("moves each player's mallet up their own screen, by keys, pad or finger, and keeps it in its half", () => {
  const pad = message('sheen:gamepad', { index: 0, leftStick: [0, 1] })
  for (const event of [press('ArrowUp')[0], press('w')[0], pad, { ...click(0, 200)[0], touch: true, pointer: 1 }]) {
    expect(after(60, handle(0, event, init(0))).mallets[0].at).toEqual([0, -27])
    expect(after(60, handle(1, event, init(0))).mallets[1].at[1]).toBe(27)
  }
})

it('bounces the puck off the end, and counts a goal between the posts', () => {
  const shot = (x) => after(30, { ...init(0), wait: 0, puck: { at: [x, 100], velocity: [0, 900] } })
  expect([goalsIn(shot(55)), goalsIn(shot(110))]).toEqual([
    [1, 0],
    [0, 0],
  ])
  expect(shot(110).puck.velocity[1]).toBeLessThan(0)
})

it.each([0, 1])('has the computer play for those who have left, to the end and a rematch, with seed %i', (seed) => {
  let world = [0, 1].reduce((sofar, player) => handle(player, message('sheen:left'), sofar), init(seed))
  for (let seconds = 0; seconds < 900 && O.isNone(outcome(world, 0)); seconds++) world = after(60, world)
  expect(Math.max(...goalsIn(world))).toBe(7)
  expect(outcome(world, 0).value.won).toBe(!outcome(world, 1).value.won)
  expect(goalsIn(handle(1, press('x')[0], after(90, world)))).toEqual([0, 0])
})

it('survives the fuzzer in both seats', () => {
  expect(fuzz(hockey(), { seed: 1, runs: 3, steps: 200 })).toEqual(O.none)
})
