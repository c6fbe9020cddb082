// An event as a few characters. The first says what kind it is, and an event with no short form goes as its JSON.

import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import { jsonCodec } from '../../core/decode/json-codec.js'
import { hostMessages, message, type GameEvent, type Modifiers } from '../../core/event.js'
import type { Point } from '../../core/geometry/point.js'
import { isAtRest, padAtRest, trackGamepads, type Pad, type PadButton } from '../../core/world/gamepads.js'
import { sameValue } from '../../timeline/contents.js'
import { eventCodec } from '../../timeline/event-codec.js'
import { recordable } from '../../timeline/recordable.js'
import { inputFrom, roomMessages } from '../../timeline/seats.js'
import { fromDigits, toDigits } from './digits.js'
import { maxInputLength } from './messages.js'

/** Three digits count 64ths of a unit, so they reach 2,048 units each way from this middle. */
const middle = 64 ** 3 / 2
const packPoint = (point: Point): string => point.map((part) => toDigits(Math.trunc(part * 64) + middle, 3)).join('')
const pointAt = (start: number, text: string): Point => [
  (fromDigits(text.slice(start, start + 3)) - middle) / 64,
  (fromDigits(text.slice(start + 3, start + 6)) - middle) / 64,
]

/** Up to six yeses and noes make one digit. */
const packFlags = (flags: readonly boolean[]): string =>
  toDigits(
    flags.reduce((sum, isOn, bit) => sum + (isOn ? 1 << bit : 0), 0),
    1,
  )
const flagAt = (index: number, bit: number, text: string): boolean => (fromDigits(text.charAt(index)) & (1 << bit)) > 0

const packPress = (state: 'down' | 'up', { shift, ctrl, alt, meta }: Modifiers, at: Point): string =>
  packFlags([state === 'down', shift, ctrl, alt, meta]) + packPoint(at)

const pressIn = (text: string): { state: 'down' | 'up'; modifiers: Modifiers; at: Point } => ({
  state: flagAt(1, 0, text) ? 'down' : 'up',
  modifiers: { shift: flagAt(1, 1, text), ctrl: flagAt(1, 2, text), alt: flagAt(1, 3, text), meta: flagAt(1, 4, text) },
  at: pointAt(2, text),
})

const leanings: readonly PadButton[] = ['leftStickUp', 'leftStickDown', 'leftStickLeft', 'leftStickRight']

/** Sticks and triggers go in 64ths. Most news of a pad is of its left stick alone. */
function packPad(pad: Pad): string {
  const { index, leftStick, rightStick, triggers, held, pressed } = pad
  const stick = toDigits(index, 1) + packPoint(leftStick)
  const others = [...held.filter((name) => !leanings.includes(name)), ...pressed]
  if (isAtRest({ ...pad, leftStick: [0, 0], held: others }))
    return `s${stick}${packFlags(leanings.map((name) => held.includes(name)))}`
  return `p${stick}${packPoint(rightStick)}${packPoint(triggers)}${held} ${pressed}`
}

function padIn(text: string): GameEvent {
  const [held = [], pressed = []] = text
    .slice(20)
    .split(' ')
    .map((names) => names.split(',').filter(Boolean))
  const [leftStick, rightStick, triggers] = [pointAt(2, text), pointAt(8, text), pointAt(14, text)]
  const index = fromDigits(text.charAt(1))
  return message(hostMessages.gamepad, { index, held, pressed, leftStick, rightStick, triggers })
}

function shortForm(event: GameEvent): string {
  switch (event.kind) {
    case 'motion':
      return `m${packPoint(event.at)}${event.pointer === 0 ? '' : toDigits(event.pointer, 1)}`
    case 'key': {
      const names = event.key === event.code ? event.code : `${event.code} ${event.key}`
      return `k${packPress(event.state, event.modifiers, event.at)}${names}`
    }
    case 'button': {
      const flags = packFlags([event.button === 'right', event.button === 'middle', event.touch, event.cancelled])
      return `b${packPress(event.state, event.modifiers, event.at)}${flags}${toDigits(event.pointer, 1)}`
    }
    default:
      return ''
  }
}

/** An event as text. It throws a sentence for one that is too large to send. */
export function packEvent(event: GameEvent): string {
  const [pad] = trackGamepads(event, [])
  const short = pad ? packPad(pad) : shortForm(event)
  const text = pad || sameValue(unpackEvent(short), event) ? short : JSON.stringify(recordable(event))
  if (text.length <= maxInputLength) return text
  throw new Error(`An event for other players holds up to ${maxInputLength} characters of JSON; send less.`)
}

/** The event in some text. The relay does not read inputs, so every player ignores the same senseless ones here. */
export function unpackEvent(text: string): GameEvent | undefined {
  switch (text.charAt(0)) {
    case 'm':
      return { kind: 'motion', at: pointAt(1, text), pointer: fromDigits(text.charAt(7)) }
    case 'k': {
      const [code = '', ...rest] = text.slice(8).split(' ')
      return { kind: 'key', ...pressIn(text), code, key: rest.length > 0 ? rest.join(' ') : code }
    }
    case 'b': {
      const button = flagAt(8, 0, text) ? 'right' : flagAt(8, 1, text) ? 'middle' : 'left'
      const [touch, cancelled, pointer] = [flagAt(8, 2, text), flagAt(8, 3, text), fromDigits(text.charAt(9))]
      return { kind: 'button', ...pressIn(text), button, touch, cancelled, pointer }
    }
    case 's': {
      const held = leanings.filter((_, bit) => flagAt(8, bit, text))
      return message(hostMessages.gamepad, {
        ...padAtRest(fromDigits(text.charAt(1))),
        leftStick: pointAt(2, text),
        held,
      })
    }
    case 'p':
      return padIn(text)
    default:
      return eventInJson(text)
  }
}

const eventInJson = (text: string): GameEvent | undefined =>
  pipe(
    O.tryCatch((): unknown => JSON.parse(text)),
    O.flatMap((json) => O.fromEither(eventCodec.decode(json))),
    O.filter(isPlayersOwn),
    O.toUndefined,
  )

/** Only the relay says who has come and gone, and an event must still fit in a recording once it names its player. */
const isPlayersOwn = (event: GameEvent): boolean =>
  event.kind !== 'message' ||
  (event.name !== roomMessages.joined &&
    event.name !== roomMessages.left &&
    jsonCodec.is(inputFrom({ player: 1, event })))
