// What the page asks of the sandbox. A student's code could forge any answer, so each has a codec.

import * as t from 'io-ts'
import type { Preferences } from 'sheen'
import { codecOf, wholeNumber } from '../../../core/decode/decode.js'
import { jsonCodec } from '../../../core/decode/json-codec.js'
import { begunCodec, lookedCodec, type Place } from '../../../course/checking/verdict.js'
import type { Source } from '../../../course/lesson.js'
import { questionCodec, typedCodec } from '../../../repl/questions.js'
import type { Script } from '../../../timeline/tape.js'
import { few, maxFps, pixels, side, text } from './codecs.js'
import type { Inspection } from './inspection-protocol.js'
import { pageEffect } from './page-effects.js'
import type { Parcel } from './parcel.js'

/** A whole run. It is replayed with no effects, and with `begin` its start effects then follow. */
export type Opening = { readonly kind: 'open' | 'begin'; readonly seed: number; readonly script: Script }

/** How the page's player has moved on: perhaps to another run, then by some live inputs, and the step now in view. */
export type Progress = { readonly opening?: Opening; readonly script: Script; readonly position: number }

/** Progress, and how to show the world that it leads to. */
export type Showing = Progress & {
  readonly pixelsPerUnit: number
  readonly preferences: Preferences
  /** How many of the coming seconds to draw as trails. */
  readonly futureSeconds: number
  /** What share of the wait for the next tick has passed, while the clock runs. */
  readonly tickProgress?: number
}

export type Questions = {
  prepare: Parcel
  /** A tuned program takes the place of another in the same sandbox, and is not watched for mistakes. */
  load: { readonly parcel: Parcel; readonly isTuned: boolean }
  show: Showing
  inspect: Inspection
  submit: string
  complete: string
  isUnfinished: string
  typed: string
  /** Runs a program that has been prepared, and a lesson's checks, for `look`. */
  begin: { readonly parcel: Parcel; readonly checks: Source }
  look: Place
  forget: null
  ping: null
}

const upTo = (most: number): t.Type<number> =>
  codecOf(`a number from 0 to ${most}`, (data): data is number => typeof data === 'number' && data >= 0 && data <= most)
const frame = codecOf('a frame', (data): data is ImageBitmap => data instanceof ImageBitmap)
const traits = t.type({
  name: text,
  size: t.tuple([side, side]),
  fps: upTo(maxFps),
  longPress: t.boolean,
  smooth: t.boolean,
  isFullScreen: t.boolean,
  isTogether: t.boolean,
})
const reaction = t.intersection([
  t.type({ answers: few(t.type({ name: text, value: jsonCodec })) }),
  t.partial({ effects: few(pageEffect), restartSeed: wholeNumber(0, 2 ** 32), failure: text }),
])
const output = t.union([
  t.intersection([
    t.type({ kind: t.keyof({ text: 0, warning: 0, error: 0 }), text }),
    t.partial({ question: questionCodec }),
  ]),
  t.intersection([t.type({ kind: t.literal('pixels'), description: text }), pixels]),
])

export const answers = {
  prepare: t.null,
  load: t.partial({ problem: text, traits, log: few(text) }),
  show: t.partial({
    reaction,
    frame,
    problem: text,
    isUnshown: t.boolean,
    hasMore: t.boolean,
    description: text,
    log: few(text),
  }),
  /** The asker knows which codec its `value` must fit. */
  inspect: t.partial({ value: t.unknown, problem: text }),
  submit: t.intersection([t.type({ outputs: few(output) }), t.partial({ recording: t.unknown })]),
  complete: t.type({ stem: text, names: few(text) }),
  isUnfinished: t.boolean,
  typed: typedCodec,
  begin: begunCodec,
  look: lookedCodec,
  forget: t.null,
  ping: t.null,
}

export type Answers = { [Name in keyof Questions]: t.TypeOf<(typeof answers)[Name]> }

/** All that the page needs to know about a game in order to gather its inputs. */
export type GameTraits = t.TypeOf<typeof traits>

/** What came of some progress: the answers to its effects, those left to the page, and whether the game restarted or failed. */
export type Reaction = t.TypeOf<typeof reaction>
