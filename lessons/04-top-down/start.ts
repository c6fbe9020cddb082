import { color, fitted, label, pictures } from 'sheen'
import { play, rectangleSolid, todo, translate } from 'sheen'
import { green, greyN, light, red, white, yellow } from 'sheen'
import type { Color, Picture } from 'sheen'

export const size = 9
export const tileSize = 40

/** A place on the board. [0, 0] is the bottom left cell. */
export type Cell = readonly [x: number, y: number]

/** What the player can see in a cell. A closed cell has no mark. */
export type Mark =
  { readonly kind: 'open'; readonly count: number } | { readonly kind: 'flag' }

/** The marks, each under the key of its cell. */
export type Field = ReadonlyMap<string, Mark>

/**
 * A cell as text, such as "3,4".
 * A Map needs this, because to it no two arrays are the same.
 */
export const keyOf = ([x, y]: Cell): string => `${x},${y}`

/** The whole field: each cell's tile, moved to its place. */
export function drawField(field: Field): Picture {
  const drawCell = ([x, y]: Cell): Picture =>
    translate(x * tileSize, y * tileSize, drawMark(field.get(keyOf([x, y]))))
  return pictures(allCells().map(drawCell))
}

/** Every cell of the board, once each. */
export function allCells(): readonly Cell[] {
  return todo('allCells')
}

/** One cell, centred on the origin. */
export function drawMark(mark: Mark | undefined): Picture {
  if (mark === undefined) return tile(white, '')
  return todo('drawMark')
}

/** A coloured square with some text on it. */
export function tile(colour: Color, text: string): Picture {
  return pictures([
    color(colour, rectangleSolid(tileSize - 2, tileSize - 2)),
    label(16, text),
  ])
}

/** Something to look at until the game can be played. */
export const sample: Field = new Map<string, Mark>([
  ['0,0', { kind: 'open', count: 0 }],
  ['1,0', { kind: 'open', count: 2 }],
  ['2,1', { kind: 'flag' }],
])

// For now, events and time leave the field as it is.
play(
  fitted('Minesweeper', [440, 440]),
  greyN(0.25),
  0,
  sample,
  drawField,
  (event, field) => field,
  (seconds, field) => field,
)
