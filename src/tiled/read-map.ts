// Reads a Tiled map into a `TileMap`. This runs while a game is built, so that the game itself carries no parser.

import { pointAdd, type Point } from '../core/geometry/point.js'
import { blockSide } from '../kit/maps/blocks.js'
import type { Layer, TileMap } from '../kit/maps/tile-map.js'
import { blocksOf, chunksOf, extentOf, rowsOfBlocks, type Blocks } from './cells.js'
import { nameOf, quoted, readTiled, type MapFiles } from './files.js'
import { mapCodec, type RawMap } from './format.js'
import { flatLayers, type FlatLayer } from './groups.js'
import { objectReader } from './objects.js'
import { colorOf, propertiesOf } from './properties.js'
import { createPalette, nameOfTile, type MapImage } from './tilesets.js'

/** A map whose images have no addresses yet. Those are for the host to give. */
type ReadMap = Omit<TileMap, 'images'> & { readonly images: readonly MapImage[] }

const maxCells = 50_000_000
const maxCopies = 100_000

/** Reads a .tmx or .tmj file, with its tilesets and templates. It throws a sentence if it cannot. */
export function readMap(path: string, files: MapFiles): ReadMap {
  const map = readTiled(files, 'map', mapCodec, path)
  const { orientation = 'orthogonal', infinite = false, tilewidth, tileheight } = map
  if (orientation !== 'orthogonal')
    throw new Error(
      `The map ${quoted(nameOf(path))} is ${quoted(orientation)}, which is not supported; make an orthogonal map.`,
    )
  const palette = createPalette(files)
  const numbering = palette.numberingOf(map.tilesets ?? [], path)
  const readObject = objectReader(files, path, palette, numbering)
  const layers = flatLayers(map.layers)

  const chunks = layers.map(({ raw }) => chunksOf(raw, infinite))
  if (chunks.flat().reduce((sum, { width, height }) => sum + width * height, 0) > maxCells)
    throw new Error(
      `The map ${quoted(nameOf(path))} has over ${maxCells} cells in all its layers; split it into several.`,
    )
  const blocks = layers.map(({ raw, tint }, index) =>
    blocksOf(raw, chunks[index]!, (gid) => palette.tileFor(nameOfTile(numbering, gid), tint)),
  )

  const { from, to } = gridOf(map, blocks)
  const [right, top] = [((to[0] - from[0]) * tilewidth) / 2, ((to[1] - from[1]) * tileheight) / 2]
  /** Where Tiled's pixel (0, 0) lies. */
  const origin: Point = [-right - from[0] * tilewidth, top + from[1] * tileheight]

  function readLayer({ raw, basics, offset, tint }: FlatLayer, index: number): Layer {
    const corner = pointAdd(origin, offset)
    if (raw.type === 'tilelayer') {
      const { first, rows } = rowsOfBlocks(blocks[index]!)
      const start: Point = [first[0] * blockSide * tilewidth, -first[1] * blockSide * tileheight]
      return { kind: 'tiles', ...basics, corner: pointAdd(corner, start), blocks: rows }
    }
    if (raw.type === 'imagelayer') {
      const cut = raw.image ? palette.wholeImage(raw.image, path, raw.transparentcolor, tint) : undefined
      const repeats = [raw.repeatx ?? false, raw.repeaty ?? false] as const
      if (cut && [right, top].some((half, axis) => repeats[axis] && 2 * half > maxCopies * cut.size[axis]!))
        throw new Error(`The layer ${quoted(basics.name)} repeats over ${maxCopies} times; give it a larger image.`)
      return { kind: 'image', ...basics, corner, cut, repeats }
    }
    const { objects = [], draworder } = raw
    const inOrder = draworder === 'index' ? objects : objects.toSorted((one, other) => (one.y ?? 0) - (other.y ?? 0))
    return { kind: 'objects', ...basics, objects: inOrder.map((object) => readObject(object, corner, tint)) }
  }

  return {
    bounds: { left: -right, right, bottom: -top, top },
    tileSize: [tilewidth, tileheight],
    background: map.backgroundcolor === undefined ? undefined : colorOf(map.backgroundcolor),
    properties: propertiesOf(map.properties),
    layers: layers.map(readLayer),
    tiles: palette.tiles,
    images: palette.images,
    renderOrder: map.renderorder ?? 'right-down',
    parallaxOrigin: pointAdd(origin, [map.parallaxoriginx ?? 0, -(map.parallaxoriginy ?? 0)]),
  }
}

/** The map's first cell, and the one past its last. As in Tiled, an infinite map covers the blocks that hold a tile. */
function gridOf(map: RawMap, blocks: readonly Blocks[]): { readonly from: Point; readonly to: Point } {
  const used = map.infinite ? extentOf(blocks) : undefined
  const inCells = ([column, row]: Point): Point => [column * blockSide, row * blockSide]
  return used ? { from: inCells(used.from), to: inCells(used.to) } : { from: [0, 0], to: [map.width, map.height] }
}
