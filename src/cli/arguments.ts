// Decoding a command's arguments. Whatever is wrong is thrown as a `UsageError`.

import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { codecOf, decode, wholeNumber } from '../core/decode/decode.js'
import { UsageError, type CliArguments } from './command.js'

/** Checks a value that came from the command line. */
export function checked<A>(codec: t.Decoder<unknown, A>, subject: string, value: unknown): A {
  const result = decode(codec, subject, value)
  if (E.isLeft(result)) throw new UsageError(result.left)
  return result.right
}

const someText = codecOf('a name', (data): data is string => typeof data === 'string' && data.trim() !== '')

/** An option's text, if it was given. */
export const textOption = ({ values }: CliArguments, name: string): string | undefined =>
  values[name] === undefined ? undefined : checked(someText, `--${name}`, values[name])

/** An option that a command cannot do without. */
export function neededOption(args: CliArguments, name: string, usage: string): string {
  const text = textOption(args, name)
  if (text === undefined) throw new UsageError(`Give --${name}, as in: ${usage}`)
  return text
}

/** An option's number, if it was given. */
export function numberOption(args: CliArguments, name: string, codec: t.Decoder<unknown, number>): number | undefined {
  const text = args.values[name]?.toString().trim()
  if (text === undefined) return undefined
  return checked(codec, `--${name}`, /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : text)
}

/** The one argument that is not an option, if it was given. */
export function soleArgument({ positionals: [first, second] }: CliArguments): string | undefined {
  if (second !== undefined)
    throw new UsageError(`"${second}" is one argument too many; put a path with spaces in quotes.`)
  return first
}

/** The one argument that a command cannot do without. */
export function neededArgument(args: CliArguments, what: string, usage: string): string {
  const argument = soleArgument(args)
  if (!argument?.trim()) throw new UsageError(`Name ${what}, as in: ${usage}`)
  return argument
}

export const seedOf = (args: CliArguments): number | undefined =>
  numberOption(args, 'seed', wholeNumber(0, Number.MAX_SAFE_INTEGER))
