import * as E from 'fp-ts/lib/Either.js'
import { generated, show, value, type Checks, type Trial } from 'sheen/checks'
import { size, type Cell } from '../given/board.js'
import { newWorld, type World } from '../given/world.js'
import { anyCell, board, flaggedOnly, sorted, turn, worldOf } from '../support/boards.js'
import type * as Main from './solution.js'

const sides = [0, 8, 4, 1]
const cells = sides.flatMap((x) => sides.map((y): Cell => [x, y]))

const soFarHint = 'If only part of the region opens, each dig may be starting from the same world: pass on soFar.'

/** The same world, but a flood that leaves the board is stopped there, before it can fill the memory. */
function fenced(world: World): World {
  if (E.isLeft(world.mines)) return world
  const mines = world.mines.right
  function has(key: string): boolean {
    if (/-[2-9]|\d\d/.test(key)) throw new Error(`The flood has left the board, whose cells go from 0 to ${size - 1}.`)
    return mines.has(key)
  }
  return { ...world, mines: E.right(Object.assign(new Set(mines), { has })) }
}

const digging = (main: typeof Main, cell: Cell, world: World, hint?: string): Trial =>
  turn(`dig(${show(cell)}, world)`, world, (before) => main.dig(cell, fenced(before)), hint)

export const checks: Checks<typeof Main> = {
  'a number or a mine opens alone': (main) => [
    ...[['.m'], ['m'], ['F'], ['m.', '.m'], ['0'], ['1m'], ['.mF']].map((rows) =>
      digging(main, [0, 0], board(...rows)),
    ),
    digging(main, [2, 1], board('..m.', 'F...', '1m.m')),
  ],
  'neighbours stay on the board': (main) =>
    cells.map((cell) => value(`neighbours(${show(cell)}), in any order`, () => sorted(main.neighbours(cell)))),
  // The smallest region comes first. A dig that forgets the one before would take for ever over a big one.
  'a 0 opens its whole region, but no flag': (main) => [
    digging(main, [2, 2], board('m.m.m', '.....', 'm...m', '.....', 'm.m.m'), soFarHint),
    digging(main, [0, 0], board('m.m', '...', '..m'), soFarHint),
    digging(main, [0, 0], board('m..m.', '.....', '....m')),
    digging(main, [0, 0], board('m..m.', '.F...', '....m')),
    digging(main, [4, 4], board('m')),
    digging(main, [4, 4], newWorld(1)),
    digging(main, [7, 2], flaggedOnly(2, [5, 0], [6, 3])),
    ...generated(
      (draw) => {
        const some = (most: number): readonly Cell[] => draw.list(most, () => anyCell(draw))
        return digging(main, anyCell(draw), worldOf(some(14), some(6), some(6)))
      },
      { count: 8 },
    ),
  ],
}
