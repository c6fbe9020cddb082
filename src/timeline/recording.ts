import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as t from 'io-ts'
import { decode, wholeNumber } from '../core/decode/decode.js'
import type { GameEvent } from '../core/event.js'
import type { Game } from '../core/game.js'
import { jsonCodec } from '../core/decode/json-codec.js'
import type { Json } from '../core/decode/json.js'
import type { Point } from '../core/geometry/point.js'
import { eventCodec, finite, pointCodec } from './event-codec.js'
import { hooksOf, withoutSecrets } from './recording-hooks.js'
import { inputsOf, maxSteps, type Run } from './run.js'
import { stepsIn, type Script } from './tape.js'

/** A run as plain JSON. */
export type Recording = {
  readonly format: 1
  /** The game's name. */
  readonly game: string
  /** The game's options, or null if it has none. */
  readonly options: Json
  readonly seed: number
  /** How many steps the inputs make. It shows whether any have been lost. */
  readonly length: number
  /** The step that the run was at. */
  readonly position: number
  /** A number is that many ticks, a pair is the mouse moving to that point, and anything else is an event. */
  readonly inputs: readonly (number | Point | GameEvent)[]
}

/** The most characters in a recording's text: about twice what ten busy hours take. */
export const maxRecordingSize = 120_000_000

/** The recording of a script, without playing it. */
export function recordScript<W>(game: Game<W>, seed: number, script: Script): Recording {
  const inputs = script.map((input) =>
    typeof input !== 'number' && input.kind === 'motion' && input.pointer === 0 ? input.at : input,
  )
  const length = stepsIn(script)
  return { format: 1, game: game.name, options: game.options ?? null, seed, length, position: length, inputs }
}

/**
 * A run as plain JSON, to be saved or sent. `replay` turns it back into the run.
 * @example const asText = <W>(run: Run<W>): string => JSON.stringify(record(run))
 */
export const record = <W>(run: Run<W>): Recording => ({
  ...recordScript(run.game, run.seed, [...inputsOf(run)]),
  position: run.position,
})

/** A run's recording for other people's eyes: it leaves out what the game keeps secret, such as the key to a seat. */
export const recordToShare = <W>(run: Run<W>): Recording =>
  hooksOf(run.game)[withoutSecrets]?.(record(run)) ?? record(run)

/** A recording's inputs as events and tick counts. */
export function* scriptOf({ inputs }: Recording): Generator<Script[number]> {
  for (const input of inputs)
    yield typeof input === 'number' || 'kind' in input ? input : { kind: 'motion', at: input, pointer: 0 }
}

const notARecording = 'This is not a Sheen recording; choose a file that the debugger or the REPL saved.'
const cutShort = 'This recording is cut short; save or copy it again, whole.'
const tooLong = `This recording has more than ${maxSteps} steps, which is the limit; record a shorter run.`
const damaged = (problem: string): string => `This recording is damaged (${problem.replace(/\.$/, '')}); save it again.`

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER)
const marked = t.type({ format: wholeNumber(1, Number.MAX_SAFE_INTEGER) })
const header = t.type({
  game: t.string,
  options: jsonCodec,
  seed: finite,
  length: count,
  position: count,
  inputs: t.UnknownArray,
})

/** Checks a recording from outside, given as JSON or as its text. */
export const readRecording = (json: unknown): E.Either<string, Recording> =>
  pipe(typeof json === 'string' ? parseText(json) : E.right(json), E.flatMap(decodeRecording))

function parseText(text: string): E.Either<string, unknown> {
  if (text.length > maxRecordingSize)
    return E.left(`This file is over the limit of ${maxRecordingSize / 1e6} MB for a recording; record a shorter run.`)
  const trimmed = text.trim()
  if (trimmed === '') return E.left('This file is empty, so it is no recording; save it again.')
  return E.tryCatch(
    (): unknown => JSON.parse(trimmed),
    () => whyNotJson(trimmed),
  )
}

function whyNotJson(text: string): string {
  if (!/^\{\s*"(format|game|options|seed|length|position|inputs)"/.test(text)) return notARecording
  const isUnclosed = !text.endsWith('}') || text.split(/[[{]/).length > text.split(/[\]}]/).length
  return isUnclosed ? cutShort : damaged('it is not valid JSON')
}

function decodeRecording(json: unknown): E.Either<string, Recording> {
  if (!marked.is(json)) return E.left(notARecording)
  if (json.format > 1)
    return E.left(`This recording has format ${json.format}, which is newer than this Sheen reads; update Sheen.`)
  if (!('game' in json || 'inputs' in json)) return E.left(notARecording)
  const decoded = decode(header, 'in its header', json)
  if (E.isLeft(decoded)) return E.left('inputs' in json ? damaged(decoded.left) : cutShort)
  const { game, options, seed, length, position } = decoded.right

  const inputs: Recording['inputs'][number][] = []
  let steps = 0
  for (const input of decoded.right.inputs) {
    steps += typeof input === 'number' ? input : 1
    if (steps > maxSteps || length > maxSteps) return E.left(tooLong)
    const checked =
      count.is(input) || pointCodec.is(input) ? E.right(input) : decode(eventCodec, `input ${inputs.length + 1}`, input)
    if (E.isLeft(checked)) return E.left(damaged(checked.left))
    inputs.push(checked.right)
  }
  if (steps < length) return E.left(cutShort)
  if (steps > length || position > length) return E.left(damaged('its length does not match its inputs'))
  return E.right({ format: 1, game, options, seed, length, position, inputs })
}
