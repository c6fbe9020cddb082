import fc from 'fast-check'
import { message, range, trackGamepads } from 'sheen'
import { click, press } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { checksum } from '../../src/together/checksum.js'
import { fingerprintOf } from '../../src/together/fingerprint.js'
import { noGuesses, sendGuesses, withGuess } from '../../src/together/rollback/guesses.js'
import { packEvent, unpackEvent } from '../../src/together/wire/packing.js'
import { eventCodec } from '../../src/timeline/event-codec.js'
import { dots, motion } from './support.js'

const coordinate = fc.oneof(
  fc.integer({ min: -200_000, max: 200_000 }).map((n) => n / 64),
  fc.constant(0.1),
)
const at = fc.tuple(coordinate, coordinate)
const pointer = fc.integer({ min: 0, max: 70 })
const flag = fc.boolean()
const pressed = {
  state: fc.constantFrom('down', 'up'),
  at,
  modifiers: fc.record({ shift: flag, ctrl: flag, alt: flag, meta: flag }),
}
const name = fc.oneof(fc.string({ unit: 'grapheme', maxLength: 5 }), fc.constantFrom(' ', 'a b', 'KeyA'))
const events = fc.oneof(
  fc.record({ kind: fc.constant('motion'), at, pointer }),
  fc.record({ kind: fc.constant('key'), ...pressed, key: name, code: name }),
  fc.record({
    kind: fc.constant('button'),
    ...pressed,
    button: fc.constantFrom('left', 'middle', 'right'),
    pointer,
    touch: flag,
    cancelled: flag,
  }),
  fc.record({ kind: fc.constant('wheel'), by: coordinate, at }),
  fc.record({ kind: fc.constant('message'), name, value: fc.array(name, { maxLength: 3 }) }),
)

it('gives back every event as it was', () => {
  fc.assert(
    fc.property(events, (event) => void expect(unpackEvent(packEvent(event))).toEqual(event)),
    { seed: 1, numRuns: 1000 },
  )
  expect([motion(-150.5, 99), press('ArrowLeft')[0], click(3, 4)[0]].map((event) => packEvent(event).length)).toEqual([
    7, 17, 10,
  ])
})

it('sends a pad in 64ths', () => {
  const pad = {
    index: 1,
    held: ['a', 'up'],
    pressed: ['a'],
    leftStick: [0.51, -1],
    rightStick: [0, 0],
    triggers: [0, 1],
  }
  const sent = unpackEvent(packEvent(message('sheen:gamepad', pad)))
  expect(trackGamepads(sent, [])).toEqual([{ ...pad, leftStick: [0.5, -1] }])
  const pushed = { ...pad, held: ['leftStickRight'], pressed: [], leftStick: [0.75, 0], triggers: [0, 0] }
  expect(packEvent(message('sheen:gamepad', pushed))).toBe('sBgAwgAAI')
  expect(unpackEvent('sBgAwgAAI').value).toEqual(pushed)
})

it('makes a whole event or none of any text', () => {
  const texts = fc
    .tuple(fc.constantFrom('m', 'k', 'b', 'p', 's', '{', '{"kind":'), fc.string())
    .map((parts) => parts.join(''))
  fc.assert(
    fc.property(texts, (text) => unpackEvent(text) === undefined || eventCodec.is(unpackEvent(text))),
    { seed: 1, numRuns: 500 },
  )
  expect(unpackEvent(`{"kind":"message","name":"a","value":${'['.repeat(200)}${']'.repeat(200)}}`)).toBe(undefined)
})

it('refuses an event that is too large, and splits a burst into messages that the relay takes', () => {
  expect(() => packEvent(message('say', 'x'.repeat(1000)))).toThrow('up to 1000 characters')
  const burst = range(300).flatMap((index) => (index % 30 === 0 ? [message('say', '山'.repeat(950))] : press('"')))
  const [messages] = sendGuesses(
    0,
    burst.reduce((guesses, event) => withGuess(5, 0, event, guesses), noGuesses),
  )
  expect(messages.flatMap(([, ...texts]) => texts.map(unpackEvent))).toEqual(burst)
  expect(Math.max(...messages.map((one) => Buffer.byteLength(JSON.stringify(one))))).toBeLessThanOrEqual(4096)
})

it('sums equal values alike and others differently, at any depth', () => {
  expect(checksum({ a: 0, b: [NaN] })).toBe(checksum({ b: [NaN], a: -0 }))
  const values = [
    0,
    1e-300,
    '0',
    null,
    [],
    [[]],
    [1, 2],
    [2, 1],
    [[1], 2],
    { a: 1 },
    { b: 1 },
    new Set([3]),
    new Map([[3, 4]]),
    5n,
  ]
  expect(new Set(values.map((value) => checksum(value))).size).toBe(values.length)
  const chain = (end) => range(50_000).reduce((rest) => [rest], end)
  expect(checksum(chain(1))).not.toBe(checksum(chain(2)))
})

it('tells programs apart by their text, their constants and their first world, but not by chance', () => {
  const moving = (speed, first = 0) =>
    dots(2, { init: () => first, handle: (_player, _event, x) => x, update: (_seconds, x) => x + speed })
  const rare = { ...moving(1), handle: (_player, event, x) => (event.key === 'F7' ? 0 : x) }
  const programs = [moving(1), moving(2), moving(1, 5), rare, { ...moving(1), fps: 30 }, { ...moving(1), name: 'b' }]
  expect(new Set(programs.map(fingerprintOf)).size).toBe(programs.length)
  expect(fingerprintOf(moving(1))).toBe(fingerprintOf(moving(1)))
  const random = { ...moving(1), update: () => Math.random() }
  expect(fingerprintOf(random)).toBe(fingerprintOf(random))
})
