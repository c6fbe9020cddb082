// What the Minesweeper lessons' checks share.

import * as E from 'fp-ts/lib/Either.js'
import { show, value, type Draw, type Trial } from 'sheen/checks'
import { allCells, keyOf, size, type Cell, type Mark } from '../given/board.js'
import { newWorld, showWorld, type Mines, type World } from '../given/world.js'

const legend =
  '[0, 0] is at the bottom left. . closed, m hidden mine, F flag, M flag on a mine, * exploded, 0 to 8 open'

/** A trial that shows boards, with their legend. */
export const withLegend = (trial: Trial, hint?: string): Trial => ({
  ...trial,
  note: hint ? `${legend}\n${hint}` : legend,
})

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

/** What digging shows. The lessons' own files cannot be used here, as students get these checks before they write those. */
export function dugAt([x, y]: Cell, mines: Mines): Mark {
  if (mines.has(keyOf([x, y]))) return { kind: 'boom' }
  const keys = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => keyOf([x + dx, y + dy])))
  return { kind: 'open', count: keys.filter((key) => mines.has(key)).length }
}

/** A world with some mines, in which some cells have been dug, if they are safe, and then some flagged, if they are closed. */
export function worldOf(mineCells: readonly Cell[], dug: readonly Cell[], flagged: readonly Cell[]): World {
  const mines = new Set(mineCells.map(keyOf))
  const field = new Map<string, Mark>(flagged.map((cell) => [keyOf(cell), { kind: 'flag' }]))
  for (const cell of dug) if (!mines.has(keyOf(cell))) field.set(keyOf(cell), dugAt(cell, mines))
  return { field, mines: E.right(mines) }
}

export const anyCell = (draw: Draw): Cell => [draw.int(0, size - 1), draw.int(0, size - 1)]

/** Some cells, of which about half touch a cell or are that cell. */
export function cellsAbout(draw: Draw, [x, y]: Cell, most: number): readonly Cell[] {
  const near = (middle: number): number => draw.int(Math.max(0, middle - 1), Math.min(size - 1, middle + 1))
  return [...draw.list(most, (): Cell => [near(x), near(y)]), ...draw.list(most, () => anyCell(draw))]
}

/** A game in progress, with most going on round one cell. */
export const anyWorld = (draw: Draw, about: Cell): World =>
  worldOf(cellsAbout(draw, about, 5), cellsAbout(draw, about, 4), cellsAbout(draw, about, 4))

/** A game in which flags have been planted before the first dig. */
export const flaggedOnly = (seed: number, ...cells: readonly Cell[]): World => ({
  ...newWorld(seed),
  field: worldOf([], [], cells).field,
})

/** The point of the screen in the middle of a cell. */
export const middleOf = ([x, y]: Cell): readonly [number, number] => [(x - 4) * 40, (y - 4) * 40]

/** Cells in one order, whatever order they came in. */
export const sorted = (cells: readonly Cell[]): string =>
  cells
    .map((cell) => show(cell))
    .sort()
    .join(' ') || 'no cells'

const onTheBoard = new Set(allCells().map(keyOf))

/** A trial that shows the board after a change, and notices what a board does not show. */
export function turn(input: string, world: World, change: (world: World) => World, hint?: string): Trial {
  const before = showWorld(world)
  const look = (): string => {
    const next = change(world)
    if (!(next?.field instanceof Map) || !next.mines) return `${show(next)}, which is not a world`
    const stray = [...next.field.keys()].find((key) => !onTheBoard.has(key))
    const odd = [...next.field.values()].filter((mark) => !isMark(mark))
    const isSameGenerator = E.isRight(next.mines) || show(next.mines) === show(world.mines)
    return [
      showWorld(next),
      ...(stray === undefined ? [] : [`and a mark off the board, at ${stray}`]),
      ...(odd.length > 0 ? [`and ${show(odd[0])}, which is not a mark`] : []),
      ...(isSameGenerator ? [] : ['and another generator']),
      ...(showWorld(world) === before ? [] : ['and the old world was changed']),
    ].join('\n')
  }
  return withLegend(value(input, look, before), hint)
}

const isMark = (mark: Mark | undefined): boolean =>
  mark?.kind === 'open' ? typeof mark.count === 'number' : mark?.kind === 'flag' || mark?.kind === 'boom'

/** Ten mines along the top, with every safe cell open except those in the bottom row, which is given. */
export const nearlyWon = (bottomRow: string, topRow = 'mmmmmmmmm'): World =>
  board(topRow, 'm43333332', '110000000', ...Array.from({ length: size - 4 }, () => '000000000'), bottomRow)
