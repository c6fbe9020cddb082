import * as O from 'fp-ts/lib/Option.js'
import type { Point } from 'sheen'
import { picture, show, value, type Checks } from 'sheen/checks'
import type { Cell } from '../given/board.js'
import { board } from '../support/boards.js'
import type * as Main from './solution.js'

const cells: readonly Cell[] = [
  [0, 0],
  [8, 8],
  [-1, 0],
  [0, -1],
  [9, 0],
  [0, 9],
]
const inside: readonly Point[] = [
  [0, 0],
  [40, 0],
  [0, 40],
  [-15, -15],
  [15, 15],
  [25, -25],
  [-175, -175],
  [175, 175],
]
const outside: readonly Point[] = [
  [185, 0],
  [0, 185],
  [-185, 0],
  [0, -185],
]

const finding = (main: typeof Main, points: readonly Point[]) =>
  points.map((point) =>
    value(`cellAt(${show(point)})`, () => {
      const found = main.cellAt(point)
      return found?._tag === 'Some' && O.isSome(found) ? `some(${show(found.value)})` : found
    }),
  )

export const checks: Checks<typeof Main> = {
  'the board is in the middle of the screen': (main) => [
    picture('render(a world with a flag at [0, 0])', 440, () => main.render(board('F'))),
  ],
  'onBoard knows the edges': (main) => cells.map((cell) => value(`onBoard(${show(cell)})`, () => main.onBoard(cell))),
  'cellAt finds the cell under a point': (main) => finding(main, inside),
  'there is no cell beside the board': (main) => finding(main, outside),
}
