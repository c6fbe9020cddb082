import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'

const format = 1

/** A value as it is stored: JSON, with a format number. */
export const textOf = (value: object): string => JSON.stringify({ format, ...value })

/** The value in stored text, or a few words on why there is none. */
export function valueIn<A>(codec: t.Decoder<unknown, A>, text: string): E.Either<string, A> {
  const damaged = (): string => 'it is damaged'
  return E.flatMap(
    E.tryCatch((): { format?: unknown } => Object(JSON.parse(text)), damaged),
    (data) => {
      if (data.format === format) return E.mapLeft(damaged)(codec.decode(data))
      return E.left(typeof data.format === 'number' && data.format > format ? 'a newer Sheen stored it' : damaged())
    },
  )
}

/** The sentence for a write that failed. */
export const cannotKeep = (subject: string): string =>
  `${subject} cannot be kept, as the browser's storage is full or blocked; free some or allow it.`

/** The sentence for something that could not be read, and has been moved to another key. */
export const keptAside = (subject: string, reason: string, key: string): string =>
  `${subject} could not be opened (${reason.replace(/\.$/, '')}); it is kept in the browser's storage as ${key}.`
