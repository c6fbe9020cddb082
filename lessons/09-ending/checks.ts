import { show, value, type Checks, type Trial } from 'sheen/checks'
import type { Move } from '../given/moves.js'
import { newWorld, showWorld, type World } from '../given/world.js'
import { board, nearlyWon, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const judging = (main: typeof Main, worlds: readonly World[]): readonly Trial[] =>
  worlds.map((world) => value('status(world)', () => main.status(world), showWorld(world)))

const moving = (main: typeof Main, world: World, cell: Move['cell']): readonly Trial[] =>
  (['flag', 'dig'] as const).map((kind) =>
    turn(`applyMove(${show({ kind, cell })}, world)`, world, (before) => main.applyMove({ kind, cell }, before)),
  )

export const checks: Checks<typeof Main> = {
  'an exploded mine loses': (main) =>
    judging(main, [newWorld(1), board('1m'), board('1*'), nearlyWon('.00000000', '*mmmmmmmm')]),
  'opening every safe cell wins, whatever the flags': (main) =>
    judging(main, [
      nearlyWon('000000000'),
      nearlyWon('.00000000'),
      nearlyWon('F00000000'),
      nearlyWon('000000000', 'MMmmmmmmm'),
    ]),
  'moves work until the game is over, and no longer': (main) => [
    ...moving(main, board('.m'), [0, 0]),
    ...moving(main, board('.*'), [0, 0]),
    ...moving(main, nearlyWon('000000000'), [0, 8]),
  ],
}
