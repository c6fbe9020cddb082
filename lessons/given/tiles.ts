// Drawing a field. From lesson 4.

import {
  color,
  greyN,
  label,
  light,
  green,
  pictures,
  rectangleSolid,
  red,
  translate,
  white,
  yellow,
  type Color,
  type Picture,
} from 'sheen'
import { allCells, markAt, type Field, type Mark } from './board.js'

/** The distance from the centre of one tile to the centre of the next. */
export const tileSize = 40
export const backdrop = greyN(0.25)

const tile = (colour: Color, text: string): Picture =>
  pictures([
    color(colour, rectangleSolid(tileSize - 2, tileSize - 2)),
    label(16, text),
  ])

/** One cell, centred on the origin. */
export function drawMark(mark: Mark | undefined): Picture {
  if (mark === undefined) return tile(white, '')
  switch (mark.kind) {
    case 'open':
      return tile(light(green), String(mark.count))
    case 'flag':
      return tile(yellow, 'F')
    case 'boom':
      return tile(red, '*')
  }
}

/** The whole field, with cell [0, 0] on the origin. */
export const drawField = (field: Field): Picture =>
  pictures(
    allCells().map(([x, y]) =>
      translate(x * tileSize, y * tileSize, drawMark(markAt([x, y], field))),
    ),
  )
