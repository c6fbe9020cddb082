import type { GameEvent } from 'sheen'
import { after, generated, show, type Checks, type Draw, type Trial } from 'sheen/checks'
import { click, press, rightClick } from 'sheen/timeline'
import type { Cell } from '../given/board.js'
import type { World } from '../given/world.js'
import { anyCell, anyWorld, board, flaggedOnly, middleOf, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const toggling = (main: typeof Main, cell: Cell, world: World): Trial =>
  turn(`toggleFlag(${show(cell)}, world)`, world, (before) => main.toggleFlag(cell, before))

const moving = (main: typeof Main, kind: 'dig' | 'flag', cell: Cell, world: World): Trial =>
  turn(`applyMove({ kind: '${kind}', cell: ${show(cell)} }, world)`, world, (before) =>
    main.applyMove({ kind, cell }, before),
  )

function inAnyWorld(count: number, trial: (cell: Cell, world: World, draw: Draw) => Trial): readonly Trial[] {
  return generated(
    (draw) => {
      const cell = anyCell(draw)
      return trial(cell, anyWorld(draw, cell), draw)
    },
    { count },
  )
}

const [x, y] = middleOf([2, 1])
const [down, up] = click(x, y)
const gestures: { readonly [input: string]: readonly GameEvent[] } = {
  'a right click on [2, 1]': rightClick(x, y),
  'a left click on [2, 1]': [down, up],
  'the left button goes down on [2, 1], and stays down': [down],
  'the right button goes down on [2, 1], and stays down': [rightClick(x, y)[0]],
  'a middle click on [2, 1]': [down, up].map((event) => ({ ...event, button: 'middle' })),
  'a press on [2, 1] that is cancelled': [down, { ...up, cancelled: true }],
  'a key is pressed': press('a'),
}

export const checks: Checks<typeof Main, World> = {
  'toggleFlag plants and lifts flags on closed cells only': (main) => [
    ...['.m', 'Fm', '1m', '*', '.M', 'FF1m', 'M1', 'm', '0'].map((row) => toggling(main, [0, 0], board(row))),
    toggling(main, [3, 1], flaggedOnly(5, [0, 0])),
    toggling(main, [3, 1], flaggedOnly(6, [0, 0], [3, 1], [1, 3])),
    ...inAnyWorld(20, (cell, world) => toggling(main, cell, world)),
  ],
  'applyMove digs or flags': (main) => [
    ...(['dig', 'flag'] as const).flatMap((kind) =>
      ['..m', '.Fm', '.1m'].map((row) => moving(main, kind, [1, 0], board(row))),
    ),
    ...inAnyWorld(8, (cell, world, draw) => moving(main, draw.pick(['dig', 'flag']), cell, world)),
  ],
  'one click is one move, made as the button comes up': (_, game) =>
    Object.entries(gestures).map(([input, events]) => turn(input, board('F.m'), (world) => after(game, events, world))),
}
