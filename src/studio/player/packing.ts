// JSON made short enough for an address or the browser's storage: a format number, a dot, and then base64url.
// Format 1 is the JSON, deflated. Format 2 is that without a recording's inputs, a dot, and the inputs packed apart.

import { deflateSync, strFromU8, strToU8 } from 'fflate'
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import type { Json } from 'sheen'
import { decode, orThrow, wholeNumber } from '../../core/decode/decode.js'
import { fromBase64, inflateUpTo, toBase64 } from '../../core/decode/bytes.js'
import { packInputs, unpackInputs } from './packed-inputs.js'

/** The longest link worth copying. Browsers open far longer ones, but Linux hands a program at most 131,072 bytes. */
export const maxLinkLength = 120_000

/** The most that packed text may unpack to. */
const maxUnpackedBytes = 60_000_000

/** The most inputs in format 2: an hour and a half of the busiest mouse. */
const maxInputs = 1_000_000

const toText = (bytes: Uint8Array): string =>
  toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')

const fromText = (text: string): Uint8Array => fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'))

const deflated = (json: unknown, level: 3 | 9): string => toText(deflateSync(strToU8(JSON.stringify(json)), { level }))

/** Packs JSON in format 1, which is the quicker to write. */
export const packForStorage = (json: Json): string => `1.${deflated(json, 3)}`

/** A recording is the JSON itself, or else one of its fields. */
const recordingIn = (json: unknown, field: string | null): { readonly inputs?: unknown } =>
  Object(field === null ? json : Object(json)[field])

function withInputs(json: unknown, field: string | null, inputs: readonly unknown[]): unknown {
  const recording = { ...recordingIn(json, field), inputs }
  return field === null ? recording : { ...Object(json), [field]: recording }
}

/** Packs JSON into text that is safe in an address, and as short as can be. */
export function pack(json: Json): string {
  for (const field of [null, ...Object.keys(Object(json))]) {
    const { inputs } = recordingIn(json, field)
    if (!Array.isArray(inputs) || inputs.length > maxInputs || Array.isArray(json)) continue
    const { shapes, bytes } = packInputs(inputs)
    const rest = withInputs(json, field, [])
    return `2.${deflated({ rest, field, shapes, count: inputs.length }, 9)}.${toText(bytes)}`
  }
  return `1.${deflated(json, 9)}`
}

/** The JSON in packed text, still to be decoded. `subject` begins the sentence if there is none. */
export function unpack(subject: string, text: string): E.Either<string, unknown> {
  const [, format, body = ''] = /^(\d+)\.(.*)$/s.exec(text.trim()) ?? []
  const damaged = `${subject} is cut short or damaged; copy it again, whole.`
  if (format !== '1' && format !== '2')
    return E.left(format === undefined ? damaged : `${subject} was made by a newer Sheen; update, or reload the page.`)
  return E.tryCatch(
    () => (format === '1' ? inflated(body) : withInputsUnpacked(body)),
    (thrown) =>
      thrown === tooBig
        ? `${subject} unpacks to more than the limit of ${maxUnpackedBytes / 1e6} MB; use a file instead.`
        : damaged,
  )
}

const tooBig = new Error('too big')

function inflated(text: string): unknown {
  const bytes = inflateUpTo(maxUnpackedBytes, fromText(text))
  if (!bytes) throw tooBig
  return JSON.parse(strFromU8(bytes))
}

const headCodec = t.type({
  rest: t.UnknownRecord,
  field: t.union([t.string, t.null]),
  shapes: t.array(t.tuple([t.boolean, t.unknown])),
  count: wholeNumber(0, maxInputs),
})

function withInputsUnpacked(body: string): unknown {
  const [head = '', tail = ''] = body.split('.')
  const { rest, field, shapes, count } = orThrow(decode(headCodec, 'It', inflated(head)))
  const inputs = unpackInputs(shapes, count, fromText(tail), maxUnpackedBytes)
  if (!inputs) throw tooBig
  return withInputs(rest, field, inputs)
}
