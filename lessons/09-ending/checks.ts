import { makeRng, shuffle } from 'sheen'
import { generated, show, value, type Checks, type Draw, type Trial } from 'sheen/checks'
import { allCells, mineCount, withMark } from '../given/board.js'
import type { Move } from '../given/moves.js'
import { newWorld, showWorld, type World } from '../given/world.js'
import { board, flaggedOnly, nearlyWon, turn, withLegend, worldOf } from '../support/boards.js'
import type * as Main from './solution.js'

const judging = (main: typeof Main, world: World): Trial =>
  withLegend(value('status(world)', () => main.status(world), showWorld(world)))

const [shuffled] = shuffle(allCells(), makeRng(9))

/** A whole game with a few safe cells still to open, or none, and flags on some mines and some of those cells. */
function lateGame(draw: Draw, isLost: boolean): World {
  const cells = [...shuffled, ...shuffled].slice(draw.int(0, 80)).slice(0, 81)
  const [mines, safe] = [cells.slice(0, mineCount), cells.slice(mineCount)]
  const closed = draw.pick(isLost ? [1, 2, 40] : [0, 1, 2, 10, 61])
  const world = worldOf(mines, safe.slice(closed), [
    ...mines.slice(0, draw.int(0, mineCount)),
    ...safe.slice(0, draw.int(0, closed)),
  ])
  return isLost ? { ...world, field: withMark(draw.pick(mines), { kind: 'boom' }, world.field) } : world
}

const moving = (main: typeof Main, world: World, cell: Move['cell']): readonly Trial[] =>
  (['flag', 'dig'] as const).map((kind) =>
    turn(`applyMove(${show({ kind, cell })}, world)`, world, (before) => main.applyMove({ kind, cell }, before)),
  )

export const checks: Checks<typeof Main> = {
  'an exploded mine loses': (main) => [
    ...[
      newWorld(1),
      flaggedOnly(1, [0, 0]),
      board('1m'),
      board('1*'),
      board('*1'),
      board('F*2M'),
      nearlyWon('.00000000', '*mmmmmmmm'),
    ].map((world) => judging(main, world)),
    ...generated((draw) => judging(main, lateGame(draw, true)), { count: 4 }),
  ],
  'opening every safe cell wins, whatever the flags': (main) => [
    ...[
      nearlyWon('000000000'),
      nearlyWon('.00000000'),
      nearlyWon('F00000000'),
      nearlyWon('000000000', 'MMmmmmmmm'),
    ].map((world) => judging(main, world)),
    judging(main, worldOf(shuffled.slice(0, mineCount), shuffled.slice(mineCount + 1), shuffled.slice(0, mineCount))),
    judging(main, worldOf(shuffled.slice(0, mineCount), [], allCells())),
    ...generated((draw) => judging(main, lateGame(draw, false)), { count: 12 }),
  ],
  'moves work until the game is over, and no longer': (main) => [
    ...moving(main, board('.m'), [0, 0]),
    ...moving(main, board('1mF.', '..2m'), [2, 1]),
    ...moving(main, newWorld(3), [6, 2]),
    ...moving(main, board('.*'), [0, 0]),
    ...moving(main, board('F*'), [0, 0]),
    ...moving(main, nearlyWon('000000000'), [0, 8]),
    ...moving(main, nearlyWon('000000000', 'Mmmmmmmmm'), [0, 8]),
    ...moving(main, nearlyWon('00.000000'), [2, 0]),
  ],
}
