import { generated, show, value, type Checks, type Trial } from 'sheen/checks'
import { keyOf, type Cell } from '../given/board.js'
import { newWorld, type Mines, type World } from '../given/world.js'
import { anyCell, anyWorld, board, cellsAbout, flaggedOnly, sorted, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const cells: readonly Cell[] = [
  [1, 1],
  [4, 6],
  [7, 2],
]
const layouts = [
  [],
  ['0,0'],
  ['1,0', '2,2'],
  ['1,1'],
  ['3,1'],
  ['0,0', '1,0', '2,0', '0,1', '2,1', '0,2', '1,2', '2,2'],
]

/** Tries a function of a cell and some mines. */
function amongMines(name: string, find: (cell: Cell, mines: Mines) => unknown): readonly Trial[] {
  const trial = (cell: Cell, keys: readonly string[]): Trial =>
    value(`${name}(${show(cell)}, new Set(${show(keys)}))`, () => find(cell, new Set(keys)))
  return [
    ...layouts.map((keys) => trial([1, 1], keys)),
    ...generated((draw) => {
      const cell = anyCell(draw)
      return trial(cell, cellsAbout(draw, cell, 6).map(keyOf))
    }),
  ]
}

const opening = (main: typeof Main, cell: Cell, world: World): Trial =>
  turn(`openCell(${show(cell)}, world)`, world, (before) => main.openCell(cell, before))

export const checks: Checks<typeof Main> = {
  'around gives the eight cells that touch': (main) =>
    cells.map((cell) => value(`around(${show(cell)}), in any order`, () => sorted(main.around(cell)))),
  'countAround counts the mines that touch': (main) =>
    amongMines('countAround', (cell, mines) => main.countAround(cell, mines)),
  'a dig shows a number or a mine': (main) => [
    ...[['.m'], ['m'], ['mm', '.m'], ['Fm'], ['1m'], ['.F1m']].map((rows) => opening(main, [0, 0], board(...rows))),
    ...generated(
      (draw) => {
        const cell = anyCell(draw)
        return opening(main, cell, anyWorld(draw, cell))
      },
      { count: 25 },
    ),
  ],
  'the first dig lays the mines and opens its cell': (main) => [
    opening(main, [4, 4], newWorld(1)),
    opening(main, [2, 7], newWorld(2)),
    opening(main, [8, 1], flaggedOnly(3, [0, 5])),
    opening(main, [0, 5], flaggedOnly(4, [0, 5])),
  ],
}
