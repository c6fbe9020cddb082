import * as E from 'fp-ts/lib/Either.js'
import { tidyLines } from 'sheen'
import { maxSide } from './options.js'

/** One kind of text with a line for each row and a character for each cell. */
export type RowFormat = {
  readonly subject: string
  /** Matches a character that has no meaning here. */
  readonly stranger: RegExp
  /** Completes the words "use only". */
  readonly legend: string
}

/** Room for the largest board with a space after every cell, twice over. */
export const maxTextLength = 4 * maxSide * maxSide

/** The rows of a text, all of one length. Blank lines and spaces mean nothing. */
export function readRows(format: RowFormat, text: string): E.Either<string, readonly string[]> {
  const { subject, stranger, legend } = format
  const tooLarge = E.left(`The ${subject} is too large; it may have at most ${maxSide} rows of ${maxSide} cells.`)
  if (typeof text !== 'string') return E.left(`The ${subject} is not text; give one line for each row.`)
  if (text.length > maxTextLength) return tooLarge
  if (text.includes('\0')) return E.left(`The ${subject} is not plain UTF-8 text; save it as UTF-8 and try again.`)

  const lines = tidyLines(text).map(({ number, text: row }) => ({ number, row: row.replace(/\s/g, '') }))
  const first = lines[0]
  if (!first) return E.left(`The ${subject} is empty; give one line for each row, using ${legend}.`)
  for (const { number, row } of lines) {
    const strange = stranger.exec(row)?.[0]
    if (strange) return E.left(`Line ${number} of the ${subject} has ${nameOf(strange)}; use only ${legend}.`)
    if (row.length !== first.row.length) {
      const lengths = `has a length of ${row.length} but line ${first.number} has ${first.row.length}`
      return E.left(`Line ${number} of the ${subject} ${lengths}; make every row the same length.`)
    }
  }
  return lines.length > maxSide || first.row.length > maxSide ? tooLarge : E.right(lines.map(({ row }) => row))
}

/** A character in quotes, or by its code if it might be invisible. */
const nameOf = (character: string): string =>
  /[\p{L}\p{N}\p{P}\p{S}]/u.test(character)
    ? `"${character}"`
    : `the character U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
