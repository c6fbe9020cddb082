import type { ShippedName } from '../../../games/shipped.js'
import type { Listing } from './listing.js'

/** How a game is named in the arcade, and where its listing is. */
export type Card = { readonly title: string; readonly blurb: string; load(): Promise<{ readonly listing: Listing }> }

/** The arcade's games, in the order of the front page. */
export const cards: { readonly [Name in ShippedName]: Card } = {
  minesweeper: {
    title: 'Minesweeper',
    blurb: 'No-guess boards, exact odds, and hints that explain themselves.',
    load: () => import('./minesweeper.js'),
  },
  fifteen: {
    title: '15 puzzle',
    blurb: 'Slide the tiles home, against the shortest way there is.',
    load: () => import('./fifteen.js'),
  },
  jawbreaker: {
    title: 'Jawbreaker',
    blurb: 'Pop groups of a colour. Each extra ball doubles the prize.',
    load: () => import('./jawbreaker.js'),
  },
  breakout: {
    title: 'Breakout',
    blurb: 'A paddle, a ball, and wall after wall to knock down.',
    load: () => import('./breakout.js'),
  },
  hockey: {
    title: 'Air hockey',
    blurb: 'First to seven, live against a friend or the computer.',
    load: () => import('./hockey.js'),
  },
  dice: {
    title: 'Dice',
    blurb: 'First to five, against a friend online or the computer.',
    load: () => import('./dice.js'),
  },
  noughts: {
    title: 'Noughts and crosses',
    blurb: 'Three in a row, and a model for your own networked game.',
    load: () => import('./noughts.js'),
  },
}
