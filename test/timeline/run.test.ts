import fc from 'fast-check'
import { message, pipe, request } from 'sheen'
import { click, press, seek, send, start, tick } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { oneTick, step } from '../../src/core/step.js'
import { looseEnds } from '../../src/timeline/loose-ends.js'
import { rerun, startWithClock, unansweredRequests } from '../../src/timeline/run.js'
import { tally } from '../support/games.js'

const coordinate = fc.oneof(
  fc.integer({ min: -64_000, max: 64_000 }).map((n) => n / 64),
  fc.constantFrom(0.1, 1e12, -(2 ** 25)),
)
const anyEvent = fc.oneof(
  fc.record({ kind: fc.constant('motion'), at: fc.tuple(coordinate, coordinate), pointer: fc.constantFrom(0, 0, 1) }),
  fc.constantFrom(...press('a'), ...click(1, 2), message('hello', [1])),
)

describe('a run', () => {
  it('counts each event and each tick as a step', () => {
    const run = pipe(start(tally(), 7), send(click(0, 0)), tick(3), send(press('a')[0]))
    expect([run.position, run.length, run.world.ticks, run.world.seed]).toEqual([6, 6, 3, 7])
  })

  it('keeps seeks within its ends', () => {
    const run = tick(5, start(tally(), 1))
    expect([-3, 2.7, 99, Infinity].map((position) => seek(position, run).position)).toEqual([0, 2, 5, 5])
    expect(() => seek(NaN, run)).toThrow('give a number from 0 to 5')
    expect(() => tick(-1, run)).toThrow('whole number')
  })

  it('agrees with a plain fold, however its branches are grown and sought', () => {
    const move = fc.record({
      from: fc.nat(),
      back: fc.nat(700),
      events: fc.array(anyEvent, { maxLength: 700, size: 'max' }),
      ticks: fc.nat(40),
    })
    fc.assert(
      fc.property(
        fc.array(move, { maxLength: 6 }),
        fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
        (moves, probes) => {
          const game = tally()
          let time = 0
          const branches = [{ run: startWithClock(() => (time += 0.05), game, 3), worlds: [game.init(3)] }]
          for (const { from, back, events, ticks } of moves) {
            const parent = branches[from % branches.length]
            const past = seek(parent.run.length - back, parent.run)
            const worlds = parent.worlds.slice(0, past.position + 1)
            for (const input of [...events, ...Array(ticks + 1).fill(oneTick)])
              worlds.push(step(game, input, worlds.at(-1)))
            branches.push({ run: tick(ticks + 1, send(events, past)), worlds })
          }
          for (const { run, worlds } of branches) {
            expect(run.length).toBe(worlds.length - 1)
            for (const probe of probes)
              expect(seek(probe % worlds.length, run).world).toEqual(worlds[probe % worlds.length])
          }
        },
      ),
      { seed: 1, numRuns: 25 },
    )
  })

  it('is as it was after a step that throws', () => {
    const game = tally({ handle: (event, world) => (event.kind === 'key' ? JSON.parse('{') : { ...world, digest: 1 }) })
    const run = tick(2, start(game, 1))
    expect(() => send([...click(0, 0), ...press('x')], run)).toThrow(SyntaxError)
    expect(pipe(run, tick(1), seek(0), seek(3)).world).toEqual({ seed: 1, ticks: 3, digest: 0 })
  })

  it('places checkpoints by cost, so that a seek repeats little work', () => {
    let work = 0
    const costOf = (ticks) => (ticks % 1000 === 0 ? 50 : 0.01)
    const game = tally({
      update: (_seconds, world) => ((work += costOf(world.ticks)), { ...world, ticks: world.ticks + 1 }),
    })
    const run = tick(
      20_000,
      startWithClock(() => work, game, 1),
    )
    const repeated = [1, 999, 1001, 7777, 19_999].map((position) => {
      const before = work
      seek(position, run)
      return work - before
    })
    expect(Math.max(...repeated)).toBeLessThan(2.1)
  })

  it('still finds every world after thinning its checkpoints', () => {
    let time = 0
    const game = tally({
      update: (_seconds, world) => ({ ...world, ticks: world.ticks + 1, ballast: new Uint8Array(500_000) }),
    })
    const run = tick(
      200,
      startWithClock(() => (time += 3), game, 1),
    )
    expect([1, 33, 150, 199].map((position) => seek(position, run).world.ticks)).toEqual([1, 33, 150, 199])
  })

  it('replays over new code and returns to its position', () => {
    const run = seek(4, tick(10, start(tally(), 1)))
    const { run: doubled } = rerun(tally({ update: (_seconds, world) => ({ ...world, ticks: world.ticks + 2 }) }), run)
    expect([doubled.position, doubled.length, doubled.world.ticks]).toEqual([4, 10, 8])
  })

  it('knows what was held, paused and unanswered at each position', () => {
    const game = tally({
      jobs: { solve: () => 1 },
      effects: (before, after) => (after.ticks === 1 && before.ticks === 0 ? [request('solve', 5)] : []),
    })
    const run = pipe(start(game, 1), tick(1), send([press('a')[0], message('sheen:pause'), message('solve', 1)]))
    expect([0, 1, 3, 4].map((position) => unansweredRequests(seek(position, run)).length)).toEqual([0, 1, 1, 0])
    expect(looseEnds(seek(1, run))).toEqual([])
    expect(looseEnds(run)).toEqual([press('a')[1], message('sheen:resume')])
  })
})
