// Where Tiled puts a tile's image. Drawing and collisions both go by this.

import { pointAdd, type Path, type Point } from 'sheen'
import type { Flips, Tile } from './tile-map.js'

/** The size of the box that a tile layer draws a tile in. The box stands on the bottom left of the cell. */
export const sizeInLayer = (tile: Tile, cell: Point): Point => (tile.fillsCell ? cell : tile.size)

/** From the centre of a cell to the centre of that box. */
export function shiftInLayer(tile: Tile, cell: Point): Point {
  const [width, height] = sizeInLayer(tile, cell)
  return [(width - cell[0]) / 2, (height - cell[1]) / 2]
}

/** How an image is stretched to show a tile in a box, and where its centre lies from the box's. */
export function fit(tile: Tile, image: Point, [width, height]: Point): { stretch: Point; centre: Point } {
  const [across, up] = [width / image[0], height / image[1]]
  const stretch: Point = tile.keepsAspect ? [Math.min(across, up), Math.min(across, up)] : [across, up]
  // A diagonal flip swaps width and height, and the bottom left corner stays where it was.
  const swap = tile.flips.diagonal ? (height - width) / 2 : 0
  return { stretch, centre: pointAdd([tile.offset[0] * stretch[0], tile.offset[1] * stretch[1]], [swap, -swap]) }
}

function flipped({ across, down, diagonal }: Flips, point: Point): Point {
  const [x, y] = diagonal ? [-point[1], -point[0]] : point
  return [across ? -x : x, down ? -y : y]
}

/** Where points that are measured from a tile's centre lie on a tile layer, from the centre of the cell. */
export function pointsInLayer(tile: Tile, cell: Point, points: Path): Path {
  const { stretch, centre } = fit(tile, tile.size, sizeInLayer(tile, cell))
  const origin = pointAdd(centre, shiftInLayer(tile, cell))
  return points.map(([x, y]) => pointAdd(origin, flipped(tile.flips, [x * stretch[0], y * stretch[1]])))
}

/** How far some points, measured from the centre of a cell, stick out of it. */
export const overhang = (points: Path, [width, height]: Point): number =>
  points.reduce((most, [x, y]) => Math.max(most, Math.abs(x) - width / 2, Math.abs(y) - height / 2), 0)
