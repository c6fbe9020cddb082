// What the page asks of the sandbox. A student's code could forge any answer, so each has a codec.

import * as t from 'io-ts'
import { codecOf, wholeNumber } from '../../../core/decode/decode.js'
import { jsonCodec } from '../../../core/decode/json-codec.js'
import type { Source } from '../../../course/lesson.js'
import type { Exam } from '../../../course/observe.js'
import { observedCodec } from '../../../course/verdict.js'
import type { Script } from '../../../timeline/tape.js'

/** Inputs to play, and how to show the world that they lead to. */
export type Showing = {
  /** With a seed, the script is a whole run. Without one, it follows the inputs sent before. */
  readonly seed?: number
  readonly script: Script
  /** Whether the inputs are happening now, so that their effects should too. */
  readonly isLive: boolean
  /** Whether to drop what the game has stored first. */
  readonly forgets: boolean
  readonly position: number
  readonly pixelsPerUnit: number
  readonly wantsWorld: boolean
}

export type Questions = {
  load: Source
  show: Showing
  submit: string
  complete: string
  isUnfinished: string
  observe: Exam
  ping: null
}

const upTo = (most: number): t.Type<number> =>
  codecOf(`a number from 0 to ${most}`, (data): data is number => typeof data === 'number' && data >= 0 && data <= most)
const text = codecOf('text', (data): data is string => typeof data === 'string' && data.length <= 50_000)
const few = <A>(item: t.Type<A>): t.Type<A[]> =>
  codecOf('a short list', (data): data is A[] => Array.isArray(data) && data.length <= 1001 && data.every(item.is))

const side = wholeNumber(1, 4096)
const frame = codecOf('a frame', (data): data is ImageBitmap => data instanceof ImageBitmap)
const bytes = codecOf('pixels', (data): data is Uint8ClampedArray => data instanceof Uint8ClampedArray)
const shape = t.type({
  name: text,
  size: t.tuple([side, side]),
  fps: upTo(1000),
  longPress: t.boolean,
  isFullScreen: t.boolean,
})
const output = t.union([
  t.type({ kind: t.union([t.literal('text'), t.literal('error')]), text }),
  t.type({ kind: t.literal('pixels'), width: side, height: side, rgba: bytes, description: text }),
])

export const answers = {
  load: t.partial({ problem: text, shape, log: few(text) }),
  show: t.intersection([
    t.type({ messages: few(t.type({ name: text, value: jsonCodec })), restarts: t.boolean }),
    t.partial({ frame, problem: text, hasStopped: t.boolean, world: text, description: text, log: few(text) }),
  ]),
  submit: t.intersection([t.type({ outputs: few(output) }), t.partial({ recording: t.unknown })]),
  complete: t.type({ stem: text, names: few(text) }),
  isUnfinished: t.boolean,
  observe: observedCodec,
  ping: t.null,
}

export type Answers = { [Name in keyof Questions]: t.TypeOf<(typeof answers)[Name]> }

/** All that the page needs to know about a game in order to gather its inputs. */
export type Shape = t.TypeOf<typeof shape>
