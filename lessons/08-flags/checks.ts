import { after, type Checks } from 'sheen/checks'
import { click, rightClick } from 'sheen/timeline'
import type { World } from '../given/world.js'
import { board, middleOf, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const corner = middleOf([0, 0])

export const checks: Checks<typeof Main, World> = {
  'toggleFlag plants and lifts flags on closed cells only': (main) =>
    ['.m', 'Fm', '1m', '*', '.M'].map((row) =>
      turn('toggleFlag([0, 0], world)', board(row), (world) => main.toggleFlag([0, 0], world)),
    ),
  'applyMove digs or flags': (main) =>
    (['dig', 'flag'] as const).map((kind) =>
      turn(`applyMove({ kind: '${kind}', cell: [1, 0] }, world)`, board('..m'), (world) =>
        main.applyMove({ kind, cell: [1, 0] }, world),
      ),
    ),
  'one click is one move, made as the button comes up': (_, game) => [
    turn('a right click on [0, 0]', board('.m'), (world) => after(game, rightClick(...corner), world)),
    turn('a left click on [0, 0]', board('.m'), (world) => after(game, click(...corner), world)),
    turn('the left button goes down on [0, 0], and stays down', board('.m'), (world) =>
      after(game, [click(...corner)[0]], world),
    ),
  ],
}
