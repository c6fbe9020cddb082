import { makeRng, range } from 'sheen'
import { show, value, type Checks } from 'sheen/checks'
import { allCells, keyOf } from '../given/board.js'
import { newWorld, type Mines } from '../given/world.js'
import { board } from '../support/boards.js'
import type * as Main from './solution.js'

const listed = (mines: Mines): string => [...mines].sort().join(' ')
const compared = (a: Mines, b: Mines): string => (listed(a) === listed(b) ? 'the same mines' : 'different mines')

export const checks: Checks<typeof Main> = {
  'there are ten mines, all on the board': (main) =>
    range(12).flatMap((seed) => [
      value(`layMines(makeRng(${seed}), [0, 0]).size`, () => main.layMines(makeRng(seed), [0, 0]).size),
      value(`the mines on the board in layMines(makeRng(${seed}), [0, 0])`, () => {
        const mines = main.layMines(makeRng(seed), [0, 0])
        return allCells().filter((cell) => mines.has(keyOf(cell))).length
      }),
    ]),
  'the first cell is safe, and any other may be a mine': (main) => [
    ...allCells().map((cell, seed) =>
      value(`layMines(makeRng(${seed}), ${show(cell)}).has('${keyOf(cell)}')`, () =>
        main.layMines(makeRng(seed), cell).has(keyOf(cell)),
      ),
    ),
    value(
      'the cells that ever get a mine, over 200 seeds, when [2, 5] is dug first',
      () => new Set(range(200).flatMap((seed) => [...main.layMines(makeRng(seed), [2, 5])])).size,
    ),
  ],
  'the generator alone decides the mines': (main) =>
    [1, 2].map((seed) =>
      value(`layMines with seed 1, and then with seed ${seed}`, () =>
        compared(main.layMines(makeRng(1), [0, 0]), main.layMines(makeRng(seed), [0, 0])),
      ),
    ),
  'minesFor lays mines only once': (main) => [
    value('minesFor([0, 0], a world whose one mine is at [1, 0])', () => listed(main.minesFor([0, 0], board('.m')))),
    ...allCells()
      .slice(0, 30)
      .map((cell, seed) =>
        value(`minesFor(${show(cell)}, newWorld(${seed})), beside layMines(makeRng(${seed}), ${show(cell)})`, () =>
          compared(main.minesFor(cell, newWorld(seed)), main.layMines(makeRng(seed), cell)),
        ),
      ),
  ],
}
