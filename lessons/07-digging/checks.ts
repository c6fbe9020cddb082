import { show, value, type Checks } from 'sheen/checks'
import type { Cell } from '../given/board.js'
import { newWorld } from '../given/world.js'
import { board, sorted, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const cells: readonly Cell[] = [
  [1, 1],
  [4, 6],
]
const layouts = [
  [],
  ['0,0'],
  ['1,0', '2,2'],
  ['1,1'],
  ['3,1'],
  ['0,0', '1,0', '2,0', '0,1', '2,1', '0,2', '1,2', '2,2'],
]

export const checks: Checks<typeof Main> = {
  'around gives the eight cells that touch': (main) =>
    cells.map((cell) => value(`around(${show(cell)}), in any order`, () => sorted(main.around(cell)))),
  'countAround counts the mines that touch': (main) =>
    layouts.map((keys) =>
      value(`countAround([1, 1], new Set(${show(keys)}))`, () => main.countAround([1, 1], new Set(keys))),
    ),
  'a dig shows a number or a mine': (main) =>
    [['.m'], ['m'], ['mm', '.m'], ['Fm'], ['1m']].map((rows) =>
      turn('openCell([0, 0], world)', board(...rows), (world) => main.openCell([0, 0], world)),
    ),
  'the first dig lays the mines and opens its cell': (main) => [
    turn('openCell([4, 4], newWorld(1))', newWorld(1), (world) => main.openCell([4, 4], world)),
  ],
}
