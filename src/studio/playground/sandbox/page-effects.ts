// The few effects that the sandbox passes out to the page, which has the keyboard, the pads, the speaker and a line
// to the relay.

import * as t from 'io-ts'
import { codecOf, textUpTo, wholeNumber } from '../../../core/decode/decode.js'
import { jsonCodec } from '../../../core/decode/json-codec.js'
import type { Json } from '../../../core/decode/json.js'
import { maxTypedLength } from '../../../core/world/typing.js'
import { connection, ticketKey } from '../../../together/names.js'
import { few } from './codecs.js'

const line = textUpTo(maxTypedLength)
/** A name alone, since a CSS cursor could also make the page fetch an address. */
const cursorName = codecOf(
  'a cursor',
  (data): data is string => typeof data === 'string' && /^[a-z-]{1,20}$/.test(data),
)

const amount = codecOf('a number from 0 up', (data): data is number => Number.isFinite(data) && Number(data) >= 0)
const wave = t.keyof({ sine: null, triangle: null, square: null, sawtooth: null })
const note = t.intersection([
  t.type({ pitch: amount, seconds: amount }),
  t.partial({ slideTo: amount, wave, volume: amount }),
])
const notes = few(note, 1000)
/** The page looks an address up among the program's own assets, and never fetches it. */
const address = textUpTo(1_000_000)
const sound = t.union([t.type({ kind: t.literal('notes'), notes }), t.type({ kind: t.literal('file'), url: address })])
const levels = t.partial({ volume: t.number, rate: t.number, fadeIn: t.number })

const shortJson = codecOf(
  'a message',
  (data): data is Json => jsonCodec.is(data) && JSON.stringify(data).length <= 4096,
)
const [name, key] = [t.literal(connection), t.literal(ticketKey)]

export const pageEffect = t.union([
  t.intersection([t.type({ kind: t.literal('playSound'), sound, loop: t.boolean }), levels]),
  t.intersection([t.type({ kind: t.literal('adjustSound'), sound, seconds: t.number }), levels]),
  t.type({ kind: t.literal('fadeOutSound'), sound, seconds: t.number }),
  t.type({ kind: t.keyof({ pauseSound: null, resumeSound: null, stopSound: null }), sound }),
  t.type({ kind: t.literal('stopAllSounds') }),
  t.type({ kind: t.literal('decodeSound'), sound }),
  t.type({ kind: t.literal('startTyping'), text: line, label: line, maxLength: wholeNumber(0, maxTypedLength) }),
  t.type({ kind: t.literal('stopTyping') }),
  t.type({ kind: t.literal('watchGamepads') }),
  t.type({ kind: t.literal('setCursor'), cursor: cursorName }),
  t.type({ kind: t.literal('connect'), name, url: line }),
  t.type({ kind: t.literal('transmit'), name, value: shortJson }),
  t.type({ kind: t.literal('disconnect'), name }),
  t.type({ kind: t.literal('store'), key, value: shortJson }),
  t.type({ kind: t.literal('load'), key }),
])

export type PageEffect = t.TypeOf<typeof pageEffect>
