import { show, value, type Checks, type Trial } from 'sheen/checks'
import type { Cell } from '../given/board.js'
import { newWorld, type World } from '../given/world.js'
import { board, sorted, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const cells: readonly Cell[] = [
  [0, 0],
  [8, 8],
  [4, 0],
  [4, 4],
]

const digging = (main: typeof Main, cell: Cell, worlds: readonly World[]): readonly Trial[] =>
  worlds.map((world) => turn(`dig(${show(cell)}, world)`, world, (before) => main.dig(cell, before)))

export const checks: Checks<typeof Main> = {
  'a number or a mine opens alone': (main) => digging(main, [0, 0], [board('.m'), board('m'), board('F')]),
  'neighbours stay on the board': (main) =>
    cells.map((cell) => value(`neighbours(${show(cell)}), in any order`, () => sorted(main.neighbours(cell)))),
  'a 0 opens its whole region, but no flag': (main) => [
    ...digging(
      main,
      [0, 0],
      [board('m.m', '...', '..m'), board('m..m.', '.....', '....m'), board('m..m.', '.F...', '....m')],
    ),
    ...digging(main, [4, 4], [board('m'), newWorld(1), newWorld(2)]),
  ],
}
