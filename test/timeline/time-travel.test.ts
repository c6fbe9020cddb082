import fc from 'fast-check'
import { click, press, record, send, start, tick } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import {
  goTo,
  leaveBranch,
  passTime,
  playBack,
  playing,
  playOn,
  presentOf,
  returnToPresent,
  show,
  stepForward,
  stopTime,
  wouldBranch,
} from '../../src/timeline/time-travel.js'
import { tally } from '../support/games.js'

const after = (time, ...transitions) => transitions.reduce((now, transition) => transition(now), time)
const aMinute = () => playing(tick(3600, start(tally(), 7)))
const sight = ({ kind, run }) => [kind, run.position, run.length]

it('stops time, looks about, and returns to the very run that it left', () => {
  const first = aMinute()
  const looking = after(first, stopTime, goTo(10), stepForward)
  expect([...sight(looking), looking.run.world.ticks]).toEqual(['stopped', 11, 3600, 11])
  expect(returnToPresent(looking).run).toBe(first.run)
})

it('plays on as no branch from the present, however it got back there', () => {
  const first = aMinute()
  const back = after(first, goTo(0), goTo(Infinity))
  expect(wouldBranch(back)).toBe(false)
  expect(playOn(back)).toEqual({ kind: 'playing', run: first.run, branch: undefined })
})

it('branches from the past, and keeps the future that it left', () => {
  const branched = after(aMinute(), goTo(10), playOn)
  expect(sight(branched)).toEqual(['playing', 10, 10])
  expect(branched.branch.other.world.ticks).toBe(3600)
  expect(after(branched, goTo(2), returnToPresent).branch).toBe(branched.branch)
})

it.each([
  ['a step past the present', stepForward],
  ['a run made elsewhere, of the same length', show(tick(3600, start(tally(), 8)))],
])('branches from %s, and keeps the present', (_, transition) => {
  const first = aMinute()
  expect(after(first, transition, playOn).branch.other).toBe(first.run)
})

it('goes back from any number of branches to the game that was being played', () => {
  const first = aMinute()
  expect(after(first, goTo(10), playOn, goTo(5), playOn, stopTime, leaveBranch)).toEqual(first)
})

describe('playing back', () => {
  it('keeps the pace of the game, whatever the frame rate', () => {
    for (const rate of [7, 60, 144]) {
      const frames = Array(2 * rate).fill(passTime(1 / rate))
      expect(after(aMinute(), goTo(0), playBack, ...frames).run.position).toBeOneOf([120, 121])
    }
  })

  it('spaces out the inputs of a game with no clock', () => {
    const run = send([...click(0, 0), ...press('a')], start(tally({ fps: 0 }), 7))
    expect(after(playing(run), goTo(0), playBack, passTime(0.2)).run.position).toBe(2)
  })

  it('stops at the end, and at any other move', () => {
    const watching = after(aMinute(), goTo(3590), playBack)
    expect(sight(after(watching, passTime(1), passTime(1)))).toEqual(['stopped', 3600, 3600])
    expect(sight(after(watching, goTo(5), passTime(1)))).toEqual(['stopped', 5, 3600])
  })
})

it('never changes the present but by playing on, and time runs only at the end of a run', () => {
  const other = send(click(1, 1), start(tally(), 9))
  const transition = fc.oneof(
    fc.constantFrom(stopTime, stepForward, playBack, passTime(0.1), returnToPresent, playOn, show(other)),
    fc.nat(40).map(goTo),
  )
  const holds = fc.property(fc.array(transition, { maxLength: 30 }), (transitions) => {
    let time = playing(send(press('a'), tick(30, start(tally(), 7))))
    for (const move of transitions) {
      const before = record(presentOf(time))
      const branches = move === playOn && wouldBranch(time)
      time = move(time)
      if (branches) expect(time.branch).toBeDefined()
      else expect(record(presentOf(time))).toEqual(before)
      expect(presentOf(time).position).toBe(presentOf(time).length)
    }
  })
  fc.assert(holds, { seed: 1 })
})
