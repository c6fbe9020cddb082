// The rules know about tiles and cells, never about pixels or time.

import * as O from 'fp-ts/lib/Option.js'
import { inGrid, range, shuffle, type Cell, type Rng } from 'sheen'

/** The tiles of a square board in reading order, with 0 for the gap. */
export type Tiles = readonly number[]

/** A step across the board: columns to the right and rows down. */
export type Step = readonly [columns: number, rows: number]

export const gap = 0

/** How many tiles lie along one side. */
export const sizeOf = (tiles: Tiles): number => Math.sqrt(tiles.length)

/**
 * The goal: the tiles in order, then the gap.
 * @example solvedTiles(2) // => [1, 2, 3, 0]
 */
export const solvedTiles = (size: number): Tiles => range(size * size).map((place) => (place + 1) % (size * size))

/** Whether a tile is where it belongs. */
export const isHome = (tile: number, tiles: Tiles): boolean => tiles[tile - 1] === tile

/**
 * Whether every tile is where it belongs.
 * @example isSolved([1, 2, 0, 3]) // => false
 */
export const isSolved = (tiles: Tiles): boolean => tiles.every((tile) => tile === gap || isHome(tile, tiles))

/** Where a tile, or the gap, is. */
export function cellOf(tile: number, tiles: Tiles): Cell {
  const place = tiles.indexOf(tile)
  const size = sizeOf(tiles)
  return [place % size, Math.floor(place / size)]
}

/** The tile in a cell, or `none` for the gap and for cells off the board. */
export function tileAt(cell: Cell, tiles: Tiles): O.Option<number> {
  const size = sizeOf(tiles)
  const tile = inGrid(cell, { width: size, height: size }) ? tiles[cell[1] * size + cell[0]]! : gap
  return tile === gap ? O.none : O.some(tile)
}

/** The tile that can take this step into the gap, if there is one. */
export function tileMoving([columns, rows]: Step, tiles: Tiles): O.Option<number> {
  const [column, row] = cellOf(gap, tiles)
  return tileAt([column - columns, row - rows], tiles)
}

/** The step that takes a tile towards the gap, or `none` if they share neither row nor column. */
export function stepToGap(tile: number, tiles: Tiles): O.Option<Step> {
  if (tile === gap || !tiles.includes(tile)) return O.none
  const [column, row] = cellOf(tile, tiles)
  const [gapColumn, gapRow] = cellOf(gap, tiles)
  const inLine = column === gapColumn || row === gapRow
  return inLine ? O.some([Math.sign(gapColumn - column), Math.sign(gapRow - row)]) : O.none
}

/**
 * Slides a tile towards the gap, pushing any tiles between them. A tile that is not in line with the gap stays.
 * @example slide(7, [1, 2, 3, 4, 5, 6, 7, 8, 0]) // => [1, 2, 3, 4, 5, 6, 0, 7, 8]
 */
export function slide(tile: number, tiles: Tiles): Tiles {
  const step = stepToGap(tile, tiles)
  if (O.isNone(step)) return tiles
  const stride = step.value[0] + step.value[1] * sizeOf(tiles)
  const start = tiles.indexOf(tile)
  const moved = [...tiles]
  for (let place = tiles.indexOf(gap); place !== start; place -= stride) moved[place] = tiles[place - stride]!
  moved[start] = gap
  return moved
}

export const slideAll = (slides: readonly number[], tiles: Tiles): Tiles =>
  slides.reduce((board, tile) => slide(tile, board), tiles)

export const sameTiles = (a: Tiles, b: Tiles): boolean =>
  a.length === b.length && a.every((tile, place) => tile === b[place])

/** Whether a list holds the gap and each tile of a square board once. */
const isBoard = (tiles: Tiles): boolean =>
  Array.isArray(tiles) &&
  tiles.length >= 4 &&
  Number.isInteger(sizeOf(tiles)) &&
  new Set(tiles).size === tiles.length &&
  [...tiles].every((tile) => Number.isInteger(tile) && tile >= 0 && tile < tiles.length)

/**
 * Whether sliding can put these tiles in order. It is false for a list that is not a board at all.
 * @example isSolvable([1, 2, 3, 4, 5, 6, 7, 0, 8]) // => true
 * @example isSolvable([2, 1, 3, 4, 5, 6, 7, 8, 0]) // => false
 */
export function isSolvable(tiles: Tiles): boolean {
  if (!isBoard(tiles)) return false
  // A move is one swap and one step of the gap, so the two counts are odd together or even together.
  const [column, row] = cellOf(gap, tiles)
  const gapSteps = 2 * (sizeOf(tiles) - 1) - column - row
  return swapsToSort(tiles) % 2 === gapSteps % 2
}

function swapsToSort(tiles: Tiles): number {
  const homes = tiles.map((tile) => (tile === gap ? tiles.length : tile) - 1)
  let swaps = 0
  for (let place = 0; place < homes.length; place++) {
    for (let home = homes[place]!; home !== place; home = homes[place]!) {
      homes[place] = homes[home]!
      homes[home] = home
      swaps++
    }
  }
  return swaps
}

/**
 * A shuffled board. Each solvable board but the goal itself is as likely as any other.
 * @example isSolvable(deal(4, makeRng(7))[0]) // => true
 */
export function deal(size: number, rng: Rng): [Tiles, Rng] {
  if (!Number.isInteger(size) || size < 2 || size > 100) {
    throw new Error(`A board cannot be ${size} tiles wide; give a whole number from 2 to 100.`)
  }
  let [tiles, next] = shuffle(solvedTiles(size), rng)
  while (!isSolvable(tiles) || isSolved(tiles)) [tiles, next] = shuffle(tiles, next)
  return [tiles, next]
}

/**
 * The board as text, one line for each row, with a dot for the gap.
 * @example showTiles([1, 2, 0, 3]) // => '1 2\n. 3'
 */
export function showTiles(tiles: Tiles): string {
  const size = sizeOf(tiles)
  const names = tiles.map((tile) => (tile === gap ? '.' : `${tile}`).padStart(`${tiles.length - 1}`.length))
  return range(size)
    .map((row) => names.slice(row * size, (row + 1) * size).join(' '))
    .join('\n')
}
