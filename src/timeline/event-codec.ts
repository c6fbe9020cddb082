import * as t from 'io-ts'
import { codecOf } from '../core/decode/decode.js'
import type { GameEvent } from '../core/event.js'
import { jsonCodec } from '../core/decode/json-codec.js'
import type { Point } from '../core/geometry/point.js'

/** A codec for numbers other than NaN and the infinities. */
export const finite: t.Type<number> = codecOf('a number', (data): data is number => Number.isFinite(data))

/** A codec for points. */
export const pointCodec: t.Type<Point> = codecOf(
  'a pair of numbers',
  (data): data is Point => Array.isArray(data) && data.length === 2 && data.every(finite.is),
)

const state = t.keyof({ down: null, up: null })
const modifiers = t.strict({ shift: t.boolean, ctrl: t.boolean, alt: t.boolean, meta: t.boolean })
const button = t.keyof({ left: null, middle: null, right: null })
const key = t.type({ kind: t.literal('key'), state, key: t.string, code: t.string, modifiers, at: pointCodec })

/** A codec for events. */
export const eventCodec: t.Decoder<unknown, GameEvent> = t.union([
  t.exact(t.intersection([key, t.partial({ latin: t.string })])),
  t.strict({
    kind: t.literal('button'),
    state,
    button,
    modifiers,
    at: pointCodec,
    pointer: finite,
    touch: t.boolean,
    cancelled: t.boolean,
  }),
  t.strict({ kind: t.literal('motion'), at: pointCodec, pointer: finite }),
  t.strict({ kind: t.literal('wheel'), by: finite, at: pointCodec }),
  t.strict({ kind: t.literal('resize'), size: pointCodec }),
  t.strict({ kind: t.literal('message'), name: t.string, value: jsonCodec }),
])
