import { scale, type Picture } from 'sheen'
import { matchPalette, type Table } from 'sheen/match'
import { noughts, type Board, type World } from 'sheen/noughts'
import { drawBoard } from '../../../games/noughts/view.js'
import type { Listing } from './listing.js'
import { networked } from './networked.js'

export const listing: Listing<World> = {
  ...networked('noughts', noughts),
  controls: [
    ['Click or tap', 'Mark a square'],
    ['1 to 9', 'Mark that square'],
    ['Arrow keys, then Enter', 'Choose a square or a button'],
  ],
  cover,
}

function cover(dark: boolean): Picture {
  const table: Table<Board> = {
    seat: 0,
    players: ['', ''],
    presence: ['here', 'here'],
    wins: [1, 0],
    moves: 7,
    turn: null,
    ending: { winner: 0, by: 'play' },
    view: { marks: [0, 1, 1, null, 0, null, 0, 1, 0], turn: 1 },
  }
  return scale(0.55, 0.55, drawBoard({ table, before: table, progress: 1, focus: null, palette: matchPalette(dark) }))
}
