// JSON made short enough for an address or the browser's storage: a format number, a dot, then deflated base64url.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate'
import * as E from 'fp-ts/lib/Either.js'
import type { Json } from 'sheen'

/** The longest link worth copying. Chat and mail programs cut longer ones. */
export const maxLinkLength = 16_000

/** The most that packed text may unpack to. */
const maxUnpackedBytes = 60_000_000

/** Packs JSON into text that is safe in an address. */
export function pack(json: Json): string {
  const deflated = deflateSync(strToU8(JSON.stringify(json)), { level: 3 })
  return `1.${btoa(strFromU8(deflated, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

/** The JSON in packed text, still to be decoded. `subject` begins the sentence if there is none. */
export function unpack(subject: string, text: string): E.Either<string, unknown> {
  const [, format, body = ''] = /^(\d+)\.(.*)$/s.exec(text.trim()) ?? []
  const damaged = `${subject} is cut short or damaged; copy it again, whole.`
  if (format !== '1')
    return E.left(format === undefined ? damaged : `${subject} was made by a newer Sheen; update, or reload the page.`)
  return E.tryCatch(
    (): unknown => JSON.parse(inflate(strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true))),
    (thrown) =>
      thrown === tooBig
        ? `${subject} unpacks to more than the limit of ${maxUnpackedBytes / 1e6} MB; use a file instead.`
        : damaged,
  )
}

const tooBig = new Error('too big')

/** Inflates a little at a time, so that a small text cannot fill the memory. */
function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  const inflater = new Inflate((chunk, isLast) => {
    if ((size += chunk.length) > maxUnpackedBytes) throw tooBig
    text += decoder.decode(chunk, { stream: !isLast })
  })
  const piece = 8192
  for (let at = 0; at < bytes.length; at += piece)
    inflater.push(bytes.subarray(at, at + piece), at + piece >= bytes.length)
  return text
}
