import * as E from 'fp-ts/lib/Either.js'
import { cellCenter, pictures, scale, translate, type Picture } from 'sheen'
import { fifteen, type Options, type World } from 'sheen/fifteen'
import { drawTile } from '../../../games/fifteen/view.js'
import type { Listing, Query } from './listing.js'

const sizes = ['4', '3', '5']

const queryFor = (size: string): Query => (size === sizes[0] ? {} : { size })

export const listing: Listing<World> = {
  fromQuery: ({ size = '4' }) =>
    sizes.includes(size.trim())
      ? E.right(fifteen({ size: Number(size) }))
      : E.left('The size in this address is not one that the puzzle has; use 3, 4 or 5.'),
  fromOptions: (options) => fifteen(options as Options),
  variants: () => sizes.map((size) => ({ label: `${size} × ${size}`, query: queryFor(size) })),
  controls: [
    ['Click, tap or swipe', 'Slide a tile, or a whole line, into the gap'],
    ['Arrow keys', 'Slide the tile that can go that way'],
    ['U', 'Undo'],
    ['H', 'Show the next move; the time is then not ranked'],
    ['S', 'Play out the solution, or stop it'],
  ],
  cover,
  showScore: (seconds) => `${Number(seconds).toFixed(2)} s`,
}

function cover(dark: boolean): Picture {
  const layout = { width: 4, height: 3, pitch: 100 }
  const tiles = [1, 2, 3, 4, 5, 6, 0, 8, 13, 15, 7, 11].flatMap((tile, place) => {
    const look = tile === 7 ? 'hinted' : tile === place + 1 ? 'home' : 'away'
    const center = cellCenter([place % layout.width, Math.floor(place / layout.width)], layout)
    return tile === 0 ? [] : [translate(...center, drawTile(tile, look, dark))]
  })
  return scale(0.58, 0.58, pictures(tiles))
}
