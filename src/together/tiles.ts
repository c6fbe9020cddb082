// Several views of one size, shrunk to share a screen.

import { assumedScreenSize, type Display } from '../core/display.js'
import { tidyCoordinate } from '../core/event.js'
import { range } from '../core/geometry/numbers.js'
import type { Point } from '../core/geometry/point.js'
import { greyN, type Color } from '../core/picture/color.js'
import { pictures, type Picture } from '../core/picture/picture.js'
import { rectanglePath, rectangleSolid, rectangleWire } from '../core/picture/shapes.js'
import { clip, color, scale, translate } from '../core/picture/wrappers.js'

/** A view of some `size`, drawn `zoom` times as large round `centre`. */
export type Tile = { readonly centre: Point; readonly zoom: number; readonly size: Point }

export const sizeOf = (display: Display): Point => (display.kind === 'fullScreen' ? assumedScreenSize : display.size)

/** The grid in which some views are largest. Each has `caption` units free above it. */
export function tilesIn([width, height]: Point, size: Point, count: number, caption = 0): readonly Tile[] {
  const gap = Math.min(width, height) / 40
  const zoomWith = (columns: number): number =>
    Math.min((width / columns - gap) / size[0], (height / Math.ceil(count / columns) - gap - caption) / size[1])
  const columns = range(count).reduce((best, index) => (zoomWith(index + 1) >= zoomWith(best) ? index + 1 : best), 1)
  const rows = Math.ceil(count / columns)
  const zoom = Math.max(zoomWith(columns), Number.EPSILON)
  return range(count).map((index) => {
    const x = ((index % columns) - (columns - 1) / 2) * (size[0] * zoom + gap)
    const y = ((rows - 1) / 2 - Math.floor(index / columns)) * (size[1] * zoom + gap + caption) - caption / 2
    return { centre: [x, y], zoom, size }
  })
}

export function drawTile({ centre, zoom, size }: Tile, background: Color, view: Picture): Picture {
  const outline = color(greyN(0.5), rectangleWire(...size))
  const face = pictures([color(background, rectangleSolid(...size)), view])
  return translate(...centre, scale(zoom, zoom, pictures([clip(rectanglePath(...size), face), outline])))
}

/** A point of the screen, in the coordinates of a tile's view. */
export const pointInTile = ({ centre, zoom }: Tile, [x, y]: Point): Point => [
  tidyCoordinate((x - centre[0]) / zoom),
  tidyCoordinate((y - centre[1]) / zoom),
]

export function isInTile(tile: Tile, at: Point): boolean {
  const [x, y] = pointInTile(tile, at)
  return Math.abs(x) <= tile.size[0] / 2 && Math.abs(y) <= tile.size[1] / 2
}
