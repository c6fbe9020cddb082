// What the debugger asks of the sandbox about the run in view, and the codec of each answer.

import * as t from 'io-ts'
import { codecOf, textUpTo, wholeNumber } from '../../../core/decode/decode.js'
import type { Pointing } from '../../../timeline/inspect/shape-view.js'
import { maxTreeLines, type Opened } from '../../../timeline/inspect/world-view.js'
import { maxSteps } from '../../../timeline/run.js'
import type { Script } from '../../../timeline/tape.js'
import { few, pixels, text } from './codecs.js'

export type Inspection =
  | { readonly kind: 'world'; readonly opened: Opened }
  | { readonly kind: 'invariant' | 'recording' }
  | { readonly kind: 'shape' | 'line'; readonly pointing: Pointing }
  | { readonly kind: 'change'; readonly pointing: Pointing; readonly from: number }
  | {
      readonly kind: 'branches'
      /** Those of the run that is not in view, unless they are the same as last time, and its step. */
      readonly inputs?: { readonly seed: number; readonly script: Script }
      readonly position: number
      readonly isOwnInView: boolean
    }

const orNothing = <A>(codec: t.Type<A>): t.Type<A | undefined> => t.union([codec, t.undefined])
const brief = textUpTo(2000)
/** It goes into a style, where any other text could name an address. */
const hexColor = codecOf('a colour', (data): data is string => typeof data === 'string' && /^#[\da-f]{6,8}$/.test(data))

const differences = { sentence: text, changes: few(t.type({ path: brief, before: brief, after: brief }), 20) }
const treeLine = t.type({
  kind: t.keyof({ leaf: null, closed: null, open: null, more: null }),
  id: text,
  depth: wholeNumber(0, maxTreeLines),
  label: brief,
  summary: brief,
  isChanged: t.boolean,
})

export const inspections = {
  world: t.type({ ...differences, lines: few(treeLine, maxTreeLines) }),
  invariant: orNothing(brief),
  /** The page reads this as it would a file. */
  recording: t.unknown,
  branches: t.type({ ...differences, rival: pixels, own: pixels }),
  shape: orNothing(
    t.type({
      isInView: t.boolean,
      bounds: t.type({ left: t.number, right: t.number, bottom: t.number, top: t.number }),
      place: brief,
      turn: brief,
      scale: brief,
      color: hexColor,
      calls: few(brief, 50),
    }),
  ),
  line: orNothing(t.type({ path: brief, name: brief, line: wholeNumber(1, 10_000_000) })),
  change: t.type({ position: wholeNumber(0, maxSteps), isDone: t.boolean }),
}

export type Inspections = { [Kind in keyof typeof inspections]: t.TypeOf<(typeof inspections)[Kind]> }
