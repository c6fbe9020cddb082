// What the solver's jobs send back. Answers are kept in recordings, so they are decoded like anything else from outside.

import * as t from 'io-ts'
import { wholeNumber, type Cell, type GridSize } from 'sheen'
import { maxSide } from '../rules/options.js'
import type { Area } from '../view/camera.js'

/** A job that is running, and the turn that it is about. */
export type Question = {
  readonly job: 'advise' | 'weigh' | 'plan' | 'judge' | 'deal'
  readonly turn: number
  /** Answers are recorded, so chances are asked only for the cells in and near the view. */
  readonly area: Area
}

const coordinate = wholeNumber(0, maxSide - 1)
const cell = t.readonly(t.tuple([coordinate, coordinate]))
const cells = t.readonlyArray(cell)

/** A sentence, with the cells that it speaks of. */
export const adviceCodec = t.type({ sentence: t.string, safe: cells, guess: cells, numbers: cells, mines: cells })
export type Advice = Readonly<t.TypeOf<typeof adviceCodec>>

/** Chances of a mine in whole per cent: by index in reading order where a cell has its own, and `elsewhere` if not. */
export const oddsCodec = t.type({ own: t.record(t.string, wholeNumber(0, 100)), elsewhere: wholeNumber(0, 100) })
export type Odds = Readonly<t.TypeOf<typeof oddsCodec>> & Pick<Question, 'turn' | 'area'>

export const oddsAt = ([column, row]: Cell, { width }: GridSize, { own, elsewhere }: Odds): number =>
  own[row * width + column] ?? elsewhere

/** The solver's next moves. */
export const planCodec = t.type({ sentence: t.string, flags: cells, digs: cells })
export type Plan = Readonly<t.TypeOf<typeof planCodec>> & {
  /** How many of the moves have been played, and how many ticks remain until the next. */
  readonly played: number
  readonly wait: number
}

/** Mines, packed six cells to a character, and the first cell that they were laid for, which a recording may lack. */
export const dealCodec = t.intersection([t.type({ packed: t.string }), t.partial({ first: cell })])

/** Every answer names its turn, and has either a result or a sentence about why there is none. */
export const envelopeCodec = t.intersection([
  t.type({ turn: wholeNumber(0, Number.MAX_SAFE_INTEGER) }),
  t.partial({ result: t.unknown, refusal: t.string }),
])

/** The host's word that a job has failed. */
export const failureCodec = t.type({ name: t.string })

const cellsPerCharacter = 6
const firstCode = '0'.charCodeAt(0)

export function packMines(mines: readonly Cell[], { width, height }: GridSize): string {
  const codes = new Uint8Array(Math.ceil((width * height) / cellsPerCharacter)).fill(firstCode)
  for (const [column, row] of mines) {
    const index = row * width + column
    codes[Math.floor(index / cellsPerCharacter)]! += 1 << (index % cellsPerCharacter)
  }
  return Array.from(codes, (code) => String.fromCharCode(code)).join('')
}

export function unpackMines(packed: string, { width, height }: GridSize): readonly Cell[] {
  const mines: Cell[] = []
  for (let index = 0; index < width * height; index++) {
    const bits = packed.charCodeAt(Math.floor(index / cellsPerCharacter)) - firstCode
    if ((bits >> (index % cellsPerCharacter)) & 1) mines.push([index % width, Math.floor(index / width)])
  }
  return mines
}
