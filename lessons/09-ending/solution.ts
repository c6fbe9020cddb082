import { color, label, pictures, play } from 'sheen'
import { seeded, translate, white, type Picture } from 'sheen'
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
  if (status(world) !== 'playing') return world
  if (move.kind === 'flag') return toggleFlag(move.cell, world)
  return openCell(move.cell, world)
}

/** How the game stands. */
export function status(world: World): Status {
  const marks = [...world.field.values()]
  if (marks.some((mark) => mark.kind === 'boom')) return 'lost'
  const openCount = marks.filter((mark) => mark.kind === 'open').length
  return openCount === size * size - mineCount ? 'won' : 'playing'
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
