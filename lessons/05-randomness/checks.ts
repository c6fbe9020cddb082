import { makeRng, range } from 'sheen'
import { show, value, type Checks, type Trial } from 'sheen/checks'
import { allCells, keyOf, type Cell } from '../given/board.js'
import { newWorld, type Mines } from '../given/world.js'
import { board } from '../support/boards.js'
import type * as Main from './solution.js'

const listed = (mines: Mines): string => [...mines].sort().join(' ')
const compared = (a: Mines, b: Mines): string => (listed(a) === listed(b) ? 'the same mines' : 'different mines')
const keys = new Set(allCells().map(keyOf))

/** A fact about the mines that are laid when each of some cells is dug first. Any fair way to lay them shares it. */
const laying = (
  main: typeof Main,
  cells: readonly Cell[],
  fact: (mines: Mines, first: Cell) => string,
): readonly Trial[] =>
  cells.map((cell, seed) =>
    value(`layMines(makeRng(${seed}), ${show(cell)})`, () => fact(main.layMines(makeRng(seed), cell), cell)),
  )

const counted = (mines: Mines): string =>
  mines instanceof Set
    ? `${mines.size} mines, of which ${[...mines].filter((key) => keys.has(key)).length} are on the board`
    : `${show(mines)}, which is not a Set`

export const checks: Checks<typeof Main> = {
  'there are ten mines, all on the board': (main) => laying(main, allCells().slice(0, 5), counted),
  'the first cell is safe, and any other may be a mine': (main) => [
    ...laying(
      main,
      allCells(),
      (mines, first) => `${mines.size} mines, and the first cell is ${mines.has(keyOf(first)) ? 'one' : 'safe'}`,
    ),
    value(
      'the cells that ever get a mine, over 100 seeds, when [2, 5] is dug first',
      () => new Set(range(100).flatMap((seed) => [...main.layMines(makeRng(seed), [2, 5])])).size,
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
    value('minesFor([1, 0], a world with mines at [1, 0] and [0, 1])', () =>
      listed(main.minesFor([1, 0], board('m.', '2m'))),
    ),
    ...range(8).map((seed) => {
      const cell: Cell = [seed, (3 * seed + 5) % 9]
      return value(`minesFor(${show(cell)}, newWorld(${seed})), beside layMines(makeRng(${seed}), ${show(cell)})`, () =>
        compared(main.minesFor(cell, newWorld(seed)), main.layMines(makeRng(seed), cell)),
      )
    }),
  ],
}
