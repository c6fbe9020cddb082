import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as t from 'io-ts'
import { decode, wholeNumber } from 'sheen'

/** What the first dig is promised: no mine, no mine next to it either, or a board that never needs a guess. */
export type FirstClick = 'safe' | 'opening' | 'noGuess'

/** What kind of board to deal. */
export type BoardOptions = {
  readonly width: number
  readonly height: number
  readonly mines: number
  readonly firstClick: FirstClick
}

/** The usual sizes. */
export const levels = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
  tutorial: { width: 15, height: 15, mines: 40 },
} as const

/** The most columns, and the most rows, that a board may have. */
export const maxSide = 1000

const firstClicks = t.union([t.literal('safe'), t.literal('opening'), t.literal('noGuess')])

type Unchecked = { readonly [Name in keyof BoardOptions]?: unknown }

/** The options with the gaps filled in from Beginner, or a sentence about the first that is impossible. */
export function checkOptions(options: Unchecked): E.Either<string, BoardOptions> {
  const { beginner } = levels
  const { width = beginner.width, height = beginner.height, mines = beginner.mines, firstClick = 'opening' } = options
  return pipe(
    E.Do,
    E.bind('width', () => decode(wholeNumber(1, maxSide), 'The width', width)),
    E.bind('height', () => decode(wholeNumber(1, maxSide), 'The height', height)),
    E.bind('mines', (size) => checkMines(mines, size.width, size.height)),
    E.bind('firstClick', () => decode(firstClicks, 'The first click', firstClick)),
  )
}

/** At least one cell must be safe, for the first dig. */
const checkMines = (mines: unknown, width: number, height: number): E.Either<string, number> =>
  decode(wholeNumber(0, width * height - 1), `The number of mines for this ${width} by ${height} board`, mines)

/** The value, for a caller who cannot go on without it; otherwise the sentence is thrown. */
export function orThrow<A>(result: E.Either<string, A>): A {
  if (E.isLeft(result)) throw new Error(result.left)
  return result.right
}
