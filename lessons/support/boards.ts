// What the Minesweeper lessons' checks share.

import * as E from 'fp-ts/lib/Either.js'
import { show, value, type Trial } from 'sheen/checks'
import { allCells, keyOf, size, type Cell, type Mark } from '../given/board.js'
import { showWorld, type World } from '../given/world.js'

/** A world from rows in the letters of `showWorld`, top row first. They lie in the bottom left corner of the board. */
export function board(...rows: readonly string[]): World {
  const field = new Map<string, Mark>()
  const mines = new Set<string>()
  rows.toReversed().forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const key = keyOf([x, y])
      if ('mM*'.includes(letter)) mines.add(key)
      if ('FM'.includes(letter)) field.set(key, { kind: 'flag' })
      if (letter === '*') field.set(key, { kind: 'boom' })
      if (/\d/.test(letter)) field.set(key, { kind: 'open', count: Number(letter) })
    }),
  )
  return { field, mines: E.right(mines) }
}

/** The point of the screen in the middle of a cell. */
export const middleOf = ([x, y]: Cell): readonly [number, number] => [(x - 4) * 40, (y - 4) * 40]

/** Cells in one order, whatever order they came in. */
export const sorted = (cells: readonly Cell[]): string =>
  cells
    .map((cell) => show(cell))
    .sort()
    .join(' ') || 'no cells'

/** A trial that shows the board after a change, and notices if the board before it was altered. */
export function turn(input: string, world: World, change: (world: World) => World): Trial {
  const before = showWorld(world)
  const look = (): string => {
    const next = change(world)
    if (!(next?.field instanceof Map)) return `${show(next)}, which is not a world`
    const keys = new Set(allCells().map(keyOf))
    const strays = [...next.field.keys()].filter((key) => !keys.has(key))
    const notes = [
      ...(strays.length > 0 ? [`and a mark off the board, at ${strays[0]}`] : []),
      ...(showWorld(world) === before ? [] : ['and the old world was changed']),
    ]
    return [showWorld(next), ...notes].join('\n')
  }
  return value(input, look, before)
}

/** Ten mines along the top, with every safe cell open except those in the bottom row, which is given. */
export const nearlyWon = (bottomRow: string, topRow = 'mmmmmmmmm'): World =>
  board(topRow, 'm43333332', '110000000', ...Array.from({ length: size - 4 }, () => '000000000'), bottomRow)
