// The world: all that can change in a game. From lesson 5.

import * as E from 'fp-ts/lib/Either.js'
import { makeRng, range, type Rng } from 'sheen'
import { keyOf, markAt, size, type Cell, type Field } from './board.js'

/** The keys of the cells that hold a mine. */
export type Mines = ReadonlySet<string>

export type World = {
  readonly field: Field
  /**
   * Left: the generator that will lay the mines.
   * Right: the mines, once they are laid.
   */
  readonly mines: E.Either<Rng, Mines>
}

/** A closed board, with no mines laid yet. */
export const newWorld = (seed: number): World => ({
  field: new Map(),
  mines: E.left(makeRng(seed)),
})

/**
 * The board as text, secrets and all: . closed, m hidden mine, F flag, M
 * flag on a mine, 0 to 8 open, * exploded.
 */
export function showWorld({ field, mines }: World): string {
  function letter(cell: Cell): string {
    const mark = markAt(cell, field)
    const isMine = E.isRight(mines) && mines.right.has(keyOf(cell))
    if (mark === undefined) return isMine ? 'm' : '.'
    if (mark.kind === 'flag') return isMine ? 'M' : 'F'
    return mark.kind === 'boom' ? '*' : String(mark.count)
  }
  const rows = range(size).map((y) =>
    range(size)
      .map((x) => letter([x, y]))
      .join(' '),
  )
  return [
    ...rows.reverse(),
    ...(E.isLeft(mines) ? ['(no mines laid yet)'] : []),
  ].join('\n')
}
