import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import type * as t from 'io-ts'
import { decode } from '../../core/decode/decode.js'

/** One place in the browser's storage. Each failure is a sentence for the player. */
export interface Shelf<A> {
  /** What is there. Anything that cannot be read is moved aside, never lost. */
  read(): E.Either<string, O.Option<A>>
  write(value: A): E.Either<string, void>
  /** Moves aside what is there, because it turned out to be unusable. Returns the sentence to show. */
  setAside(reason: string): string
  clear(): void
}

const format = 1

/** The storage key for a path. */
export const storageKey = (path: readonly string[]): string => ['sheen', ...path].map(encodeURIComponent).join('/')

/** The last parts of the paths that lie directly under a path. Blocked storage has none. */
export function namesUnder(path: readonly string[]): readonly string[] {
  const prefix = `${storageKey(path)}/`
  const keys = O.getOrElse((): string[] => [])(O.tryCatch(() => Object.keys(localStorage)))
  return keys.flatMap((key) =>
    key.startsWith(prefix) && !key.includes('/', prefix.length) ? [key.slice(prefix.length)] : [],
  )
}

/** The shelf at a path, for objects of one kind. They are stored as JSON with a format number. */
export function shelf<A extends object>(
  path: readonly string[],
  subject: string,
  codec: t.Decoder<unknown, A>,
  area: () => Storage = () => localStorage,
): Shelf<A> {
  const key = storageKey(path)
  const blocked = (): string =>
    `${subject} cannot be kept, as the browser's storage is full or blocked; free some or allow it.`

  function parse(text: string): E.Either<string, A> {
    const data = E.tryCatch(
      (): { format?: unknown } => Object(JSON.parse(text)),
      () => 'it is damaged',
    )
    if (E.isLeft(data)) return data
    const found = data.right.format
    if (found !== format)
      return E.left(typeof found === 'number' && found > format ? 'a newer Sheen stored it' : 'it is damaged')
    return pipe(
      decode(codec, subject, data.right),
      E.mapLeft(() => 'it is damaged'),
    )
  }

  /** Throws if there is no room, and then leaves the text where it was. */
  function moveAside(text: string): string {
    let copy = 1
    while (area().getItem(`${key}/unreadable-${copy}`) !== null) copy++
    area().setItem(`${key}/unreadable-${copy}`, text)
    area().removeItem(key)
    return `${key}/unreadable-${copy}`
  }

  function setAside(reason: string): string {
    const place = E.tryCatch(() => moveAside(area().getItem(key) ?? ''), blocked)
    const where = E.isRight(place)
      ? `it is kept in the browser's storage as ${place.right}`
      : 'it has been left as it is'
    return `${subject} could not be opened (${reason.replace(/\.$/, '')}); ${where}.`
  }

  // Remembering the last text spares each write from decoding what this same shelf has just put there.
  let knownGood: string | undefined

  return {
    setAside,
    read() {
      const text = E.tryCatch(() => area().getItem(key), blocked)
      if (E.isLeft(text)) return text
      return text.right === null ? E.right(O.none) : pipe(parse(text.right), E.bimap(setAside, O.some))
    },
    write: (value) =>
      E.tryCatch(() => {
        const old = area().getItem(key)
        if (old !== null && old !== knownGood && E.isLeft(parse(old))) moveAside(old)
        const text = JSON.stringify({ format, ...value })
        area().setItem(key, text)
        knownGood = text
      }, blocked),
    clear: () => void E.tryCatch(() => area().removeItem(key), blocked),
  }
}
