import type { Point } from 'sheen'
import { generated, picture, show, value, type Checks } from 'sheen/checks'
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
const sides = [-2, -1, 0, 1, 7, 8, 9, 10]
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
  [180.5, 100],
  [-100, 180.5],
  [-180.5, -100],
  [100, -180.5],
  [200, 200],
  [-500, 500],
]

const finding = (main: typeof Main, point: Point) => value(`cellAt(${show(point)})`, () => main.cellAt(point))

export const checks: Checks<typeof Main> = {
  'the board is in the middle of the screen': (main) => [
    picture('render(a world with a flag at [0, 0])', 440, () => main.render(board('F'))),
    value('viewPort', () => main.viewPort),
  ],
  'onBoard knows the edges': (main) =>
    [...cells, ...sides.flatMap((x) => sides.map((y): Cell => [x, y]))].map((cell) =>
      value(`onBoard(${show(cell)})`, () => main.onBoard(cell)),
    ),
  'cellAt finds the cell under a point': (main) => [
    ...inside.map((point) => finding(main, point)),
    // Right answers may differ on the very line between two tiles.
    ...generated((draw) => finding(main, [draw.int(-180, 179) + 0.5, draw.int(-180, 179) + 0.5])),
  ],
  'there is no cell beside the board': (main) => outside.map((point) => finding(main, point)),
}
