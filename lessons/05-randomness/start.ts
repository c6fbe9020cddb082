import * as E from 'fp-ts/lib/Either.js'
import { fitted, play, seeded, shuffle } from 'sheen'
import { todo, type Picture, type Rng } from 'sheen'
import { allCells, keyOf, mineCount, type Cell } from '../given/board.js'
import { backdrop, drawField } from '../given/tiles.js'
import { newWorld, showWorld, type Mines, type World } from '../given/world.js'

/** Mines in random cells, but never in the first cell that is dug. */
export function layMines(rng: Rng, first: Cell): Mines {
  return todo('layMines')
}

/**
 * The mines for a dig at a cell: the world's own, or new ones if it has
 * none yet.
 */
export function minesFor(cell: Cell, world: World): Mines {
  return todo('minesFor')
}

const render = (world: World): Picture => drawField(world.field)
const unchanged = (_: unknown, world: World): World => world

// seeded(newWorld) makes the first world from each game's seed.
// describe shows the world as text in the debugger.
play(
  fitted('Minesweeper', [440, 440]),
  backdrop,
  0,
  seeded(newWorld),
  render,
  unchanged,
  unchanged,
  {
    describe: showWorld,
  },
)
