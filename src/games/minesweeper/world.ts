import type { Point, ViewPort } from 'sheen'
import type { Board } from './board.js'

/** Everything that can change in a game. */
export type World = { readonly board: Board; readonly screen: Point; readonly seconds: number }

/** The viewport that fits the board, one unit to a cell, on the screen. */
export const viewPortOf = ({ board, screen }: World): ViewPort => ({
  translate: [(1 - board.width) / 2, (board.height - 1) / 2],
  rotate: 0,
  scale: Math.max(8, Math.min(48, screen[0] / board.width, screen[1] / board.height)),
})
