import { scale } from 'sheen'
import { dice, type World } from 'sheen/dice'
import { matchPalette } from 'sheen/match'
import { drawEmblem } from '../../../games/dice/view.js'
import type { Listing } from './listing.js'
import { networked } from './networked.js'

export const listing: Listing<World> = {
  ...networked('dice', dice),
  controls: [
    ['Enter, Space, click or tap', 'Throw your die'],
    ['Arrow keys', 'Choose a button'],
  ],
  cover: (dark) => scale(1.3, 1.3, drawEmblem(matchPalette(dark))),
}
