import { color, label, pictures, play, seeded } from 'sheen'
import { todo, translate, white, type Picture } from 'sheen'
import { mineCount, size } from '../given/board.js'
import { handleWith, toggleFlag, type Move } from '../given/moves.js'
import { openCell } from '../given/open.js'
import { backdrop } from '../given/tiles.js'
import { render, screen } from '../given/view.js'
import { newWorld, showWorld, type World } from '../given/world.js'

export type Status = 'playing' | 'lost' | 'won'

const captions = { playing: 'Find the mines', lost: 'Boom!', won: 'You win!' }

/** The board, with a caption above it. */
export function renderGame(world: World): Picture {
  return pictures([
    render(world),
    translate(0, 200, color(white, label(14, captions[status(world)]))),
  ])
}

/** The world after a move. */
export function applyMove(move: Move, world: World): World {
  if (move.kind === 'flag') return toggleFlag(move.cell, world)
  return status(world) === 'lost' ? world : openCell(move.cell, world)
}

/** How the game stands. */
export function status(world: World): Status {
  return todo('status')
}

play(
  screen,
  backdrop,
  0,
  seeded(newWorld),
  renderGame,
  handleWith(applyMove),
  (_, world) => world,
  {
    describe: showWorld,
    longPress: true,
  },
)
