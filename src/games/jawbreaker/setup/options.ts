import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { givenOptions, makeRng, wholeNumber } from 'sheen'
import { dealBoard, isSettled, longestSide, type Board, type Rules } from '../rules/board.js'
import { parseBoard, showBoard } from '../rules/text.js'

/** What game of Jawbreaker to play. Every field may be left out. */
export type Options = {
  /** `dodo` by default. */
  readonly rules?: Rules
  /** From 2 to 30 each: 12 by 11 for Dodo' Breaker and 15 by 15 for SameGame by default. */
  readonly width?: number
  readonly height?: number
  /** From 2 to 9; 5 by default. */
  readonly colors?: number
  /** A board to play, as `parseBoard` reads it, in place of a dealt one. */
  readonly board?: string
}

/** The options with every gap filled. A given board brings its own size and colours. */
export type Settings =
  | { readonly rules: Rules; readonly width: number; readonly height: number; readonly colors: number }
  | { readonly rules: Rules; readonly board: string }

const codecs = {
  rules: t.union([t.literal('dodo'), t.literal('samegame')]),
  width: wholeNumber(2, longestSide),
  height: wholeNumber(2, longestSide),
  colors: wholeNumber(2, 9),
  board: t.string,
}

const usualSizes = { dodo: { width: 12, height: 11 }, samegame: { width: 15, height: 15 } }

/** Throws a sentence if the options are impossible. */
export function settingsFor(options: unknown): Settings {
  const { rules = 'dodo', board, ...dealing } = givenOptions('Jawbreaker', 1, codecs, options)
  if (board === undefined) return { rules, ...usualSizes[rules], colors: 5, ...dealing }
  if (Object.keys(dealing).length > 0) {
    throw new Error('A board brings its own size and colours; leave out width, height and colors.')
  }
  return { rules, board: showBoard(readBoard(board, rules)) }
}

export const firstBoard = (settings: Settings, seed: number): Board =>
  'board' in settings
    ? readBoard(settings.board, settings.rules)
    : dealBoard(settings.rules, settings, settings.colors, makeRng(seed))

function readBoard(text: string, rules: Rules): Board {
  const board = parseBoard(text, rules)
  if (E.isLeft(board)) throw new Error(board.left)
  if (isSettled(board.right)) return board.right
  const side = rules === 'dodo' ? 'left' : 'right'
  throw new Error(
    `The board has gaps, as its 0s are read as empty cells; if 0 is a colour, number the colours from 1, and if not, rest every ball on another or the floor and put empty columns on the ${side}.`,
  )
}
