import * as E from 'fp-ts/lib/Either.js'
import { gridFromRows, gridRows, tidyLines } from 'sheen'
import { longestSide, type Board, type Rules } from './board.js'

const longestText = 100_000

/**
 * Reads a board with a line for each row, top row first. The digits 1 to 9 are colours and 0 is empty.
 * @example parseBoard('12\n1') // => { _tag: 'Left', left: 'Line 2 is 1 wide but line 1 is 2 wide; make every row the same width, with 0 for an empty cell.' }
 */
export function parseBoard(text: string, rules: Rules = 'dodo'): E.Either<string, Board> {
  if (text.length > longestText) return E.left(`The board's text is over ${longestText} characters; give one board.`)
  const lines = tidyLines(text).map((line) => ({ ...line, text: line.text.replace(/\s/g, '') }))
  const first = lines[0]
  if (!first) return E.left('The board is blank; write a line of digits for each row.')
  for (const line of lines) {
    const stray = /\D/u.exec(line.text)
    if (stray) {
      return E.left(
        `Line ${line.number} has ${JSON.stringify(stray[0])}; use 1 to 9 for colours and 0 for an empty cell.`,
      )
    }
    if (line.text.length !== first.text.length) {
      return E.left(
        `Line ${line.number} is ${line.text.length} wide but line ${first.number} is ${first.text.length} wide; ` +
          'make every row the same width, with 0 for an empty cell.',
      )
    }
  }
  if (Math.max(first.text.length, lines.length) > longestSide) {
    return E.left(`The board is ${first.text.length} by ${lines.length}; keep each side to ${longestSide} or less.`)
  }
  // In `texts.map(parseBoard)` the second argument is an index, which must not pass for rules.
  const known = rules === 'samegame' ? rules : 'dodo'
  if (typeof rules === 'string' && rules !== known) return E.left('Those rules are unknown; use "dodo" or "samegame".')
  return E.right({ rules: known, balls: gridFromRows(lines.map((line) => Array.from(line.text, Number))), score: 0n })
}

/** A board as the text that `parseBoard` reads. */
export const showBoard = ({ balls }: Board): string =>
  gridRows(balls)
    .map((row) => row.join(''))
    .join('\n')

/** A score with its digits in threes. */
export const showScore = (score: number | bigint): string => `${score}`.replace(/\B(?=(\d{3})+$)/g, ',')
