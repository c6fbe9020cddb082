import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'

/**
 * Checks data from outside against an io-ts codec. A failure is a sentence about `subject`, for a person to read.
 * @example decode(wholeNumber(1, 6), 'The die', 9) // => { _tag: 'Left', left: 'The die is 9, but it should be a whole number from 1 to 6.' }
 */
export function decode<A>(codec: t.Decoder<unknown, A>, subject: string, data: unknown): E.Either<string, A> {
  const result = codec.decode(data)
  return E.isRight(result) ? result : E.left(explain(subject, result.left))
}

/** The value, or else its sentence is thrown. */
export function orThrow<A>(result: E.Either<string, A>): A {
  if (E.isLeft(result)) throw new Error(result.left)
  return result.right
}

/** A codec for whole numbers within bounds. Unlike `t.number`, it refuses NaN. */
export function wholeNumber(low: number, high: number): t.Type<number> {
  const is = (data: unknown): data is number =>
    typeof data === 'number' && Number.isInteger(data) && data >= low && data <= high
  return codecOf(`a whole number from ${low} to ${high}`, is)
}

/** A codec for text that is not too long. */
export const textUpTo = (most: number): t.Type<string> =>
  codecOf(`text of at most ${most} characters`, (data): data is string => t.string.is(data) && data.length <= most)

/** A codec from a test, and a name that completes the words "it should be". */
export const codecOf = <A>(name: string, is: (data: unknown) => data is A): t.Type<A> =>
  new t.Type<A>(name, is, (data, context) => (is(data) ? t.success(data) : t.failure(data, context)), t.identity)

/**
 * The lines of a text as people really save it: any line ending, with the byte order mark, blank lines and the spaces
 * round each line taken away. Each line keeps its number, counted from 1, for messages.
 * @example tidyLines(' ab \r\n\r\ncd\n') // => [{ number: 1, text: 'ab' }, { number: 3, text: 'cd' }]
 */
export const tidyLines = (text: string): readonly { readonly number: number; readonly text: string }[] =>
  text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '')

function explain(subject: string, errors: t.Errors): string {
  const deepest = errors.reduce((best, error) => (error.context.length > best.context.length ? error : best))
  const place = placeOf(deepest)
  const wanted = new Set(
    errors.filter((error) => placeOf(error) === place).map((error) => wantedBy(error.context.at(-1)?.type)),
  )
  const what = place === '' ? subject : `${subject}: ${place}`
  return deepest.message ?? `${what} is ${abridged(deepest.value)}, but it should be ${[...wanted].join(' or ')}.`
}

/** The keys that lead to the fault. io-ts also numbers the members of unions, which are no part of the data. */
const placeOf = ({ context }: t.ValidationError): string =>
  context
    .filter((_, depth) => depth > 0 && !isCombination(context[depth - 1]!.type))
    .map(({ key }) => key.replace(/[^\w-]/g, '?').slice(0, 40))
    .join('.')

const isCombination = (codec: unknown): boolean =>
  codec instanceof t.UnionType ||
  codec instanceof t.IntersectionType ||
  ((codec instanceof t.ExactType || codec instanceof t.ReadonlyType) && isCombination(codec.type))

function wantedBy(codec: { readonly name: string } | undefined): string {
  const name = codec?.name ?? 'something else'
  if (/^(Readonly<)?(\[|Array<)|^ReadonlyArray</.test(name)) return 'a list'
  if (name.includes('{')) return 'an object of a known kind'
  return { string: 'text', number: 'a number', boolean: 'true or false' }[name] ?? name.replaceAll(' | ', ' or ')
}

function abridged(value: unknown): string {
  if (value === undefined) return 'missing'
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object'
  return String(value)
}
