// Losing and winning. From lesson 9.

import { color, label, pictures, translate, white, type Picture } from 'sheen'
import { mineCount, size } from './board.js'
import { render } from './view.js'
import type { World } from './world.js'

export type Status = 'playing' | 'lost' | 'won'

export function status(world: World): Status {
  const marks = [...world.field.values()]
  if (marks.some((mark) => mark.kind === 'boom')) return 'lost'
  return marks.filter((mark) => mark.kind === 'open').length ===
    size * size - mineCount
    ? 'won'
    : 'playing'
}

const captions = { playing: 'Find the mines', lost: 'Boom!', won: 'You win!' }

/** The board, with a caption above it. */
export const renderGame = (world: World): Picture =>
  pictures([
    render(world),
    translate(0, 200, color(white, label(14, captions[status(world)]))),
  ])
