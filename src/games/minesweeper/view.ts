import {
  allCells,
  applyViewPortToPicture,
  color,
  getCell,
  greyN,
  label,
  pictures,
  rectangleSolid,
  translate,
  type Picture,
} from 'sheen'
import type { Square } from './board.js'
import { symbolOf } from './text.js'
import { viewPortOf, type World } from './world.js'

/** The board, seen through its viewport. */
export function render(world: World): Picture {
  const { board } = world
  const squares = allCells(board).map((cell) => translate(cell[0], -cell[1], drawSquare(getCell(cell, board.squares))))
  return applyViewPortToPicture(viewPortOf(world), pictures(squares))
}

const drawSquare = (square: Square): Picture =>
  pictures([
    color(greyN(typeof square === 'number' ? 0.95 : 0.7), rectangleSolid(0.94, 0.94)),
    label(0.5, square === 'closed' || square === 0 ? '' : symbolOf(square)),
  ])
