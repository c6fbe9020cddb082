import fc from 'fast-check'
import { launch, message, range, type GameEvent, type Json } from 'sheen'
import { click, press, record, replay, seek, send, start } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { orThrow } from '../../src/core/decode/decode.js'
import { recordingFold } from '../../src/runtime/clocked-runs.js'
import { createLive } from '../../src/runtime/live.js'
import { tally } from '../support/games.js'

const game = { ...tally(), init: (): GameEvent[] => [], handle: (event, heard) => [...heard, event] }
const saying = (value: unknown) => message('m', value as Json)
const nested = (depth: number) => range(depth).reduce<unknown>((inner) => [inner], 0)
const replayed = (run) => orThrow(replay(run.game, JSON.stringify(record(run))))
const cycle = { left: {}, right: {} }
Object.assign(cycle, { left: { up: cycle }, right: cycle })

const refused = [
  [saying({ scores: [1, NaN] }), 'The message "m" cannot be recorded, as value.scores[1] is NaN; use a finite number.'],
  [saying({ 'a b': -Infinity }), 'value["a b"] is -Infinity'],
  [saying([1, undefined]), 'value[1] is undefined'],
  [saying(Array(2)), 'value[0] is undefined'],
  [saying({ go() {} }), 'value.go is a function'],
  [saying([Symbol()]), 'value[0] is a symbol'],
  [saying(1n), 'value is a bigint'],
  [saying({ m: new Map() }), 'value.m is of the class Map'],
  [saying(new Date(0)), 'value is of the class Date'],
  [saying(new Uint8Array(1)), 'value is of the class Uint8Array'],
  [saying(cycle), 'value.left.up leads back to something that holds it'],
  [saying(nested(201)), 'is nested over 200 deep'],
  [saying(nested(100_000)), 'is nested over 200 deep'],
  [{ kind: 'message', name: 'm' }, 'value is undefined'],
  [{ kind: 'motion', at: [0, NaN], pointer: 0 }, 'This motion event cannot be recorded, as event.at[1] is NaN'],
  [{ kind: 'resize', size: [Infinity, 1] }, 'event.size[0] is Infinity'],
  [{ kind: 'wheel', by: NaN, at: [0, 0] }, 'event.by is NaN'],
  [{ ...click(0, 0)[0], at: [NaN, 0] }, 'event.at[0] is NaN'],
  [{ ...press('a')[0], state: 'held' }, 'state is "held"'],
] as [GameEvent, string][]

it.each(refused.map(([event, words]) => ({ event: () => event, words })))('refuses: $words', ({ event, words }) => {
  expect(() => send(event(), start(game, 1))).toThrow(words)
  const recorded = createLive(start(game, 1), recordingFold())
  expect(() => recorded.send(event())).toThrow(words)
  expect([recorded.moment().length, recorded.halts.size]).toEqual([0, 0])
  const plain = launch(game)
  plain.send(event())
  expect(plain.world()[0]).toBe(event() as unknown)
})

it('takes all that a recording can hold', () => {
  const shared = [1]
  const values = [nested(200), { gone: undefined }, -0, [shared, shared], JSON.parse('{"__proto__":1}')]
  const run = send(values.map(saying), start(game, 1))
  expect(replayed(run).world).toStrictEqual(run.world)
})

it('gives a game only what it will be given in the replay', () => {
  const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSparseArray: true })
  const motion = fc.tuple(fc.double(), fc.double()).map((at): GameEvent => ({ kind: 'motion', at, pointer: 0 }))
  const holds = fc.property(fc.oneof(anything.map(saying), motion), (event) => {
    let run = start(game, 1)
    try {
      run = send(event, run)
    } catch ({ message: sentence }) {
      expect(sentence).toContain('cannot be recorded')
    }
    expect(replayed(run).world).toStrictEqual(run.world)
  })
  fc.assert(holds, { seed: 1, numRuns: 300 })
})

it('keeps a value as it was sent, whoever changes it later', () => {
  const popping = { ...game, init: () => 0, handle: (event, sum) => sum + event.value.pop() }
  const value = [1, 2]
  const live = createLive(start(popping, 1), recordingFold())
  live.setHalt('timeTravel', true)
  live.send(message('m', value))
  value.push(3)
  live.setHalt('timeTravel', false)
  const run = send(message('m', [10]), live.moment())
  expect([run.world, replayed(run).world, seek(1, seek(0, run)).world]).toEqual([12, 12, 2])
})
