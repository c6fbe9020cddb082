// What a game asks of a map: its objects, and the tiles in an area.

import type { Bounds, Point } from 'sheen'
import { areaOf, type Body } from '../collisions/body.js'
import { noSuch } from '../names.js'
import { blockSide, tileIn } from './blocks.js'
import type { Layer, MapObject, MapTile, TileLayer, TileMap } from './tile-map.js'

export const isCalled = (name: string, layer: Layer): boolean => layer.name === name || layer.groups.includes(name)

/** The layers of a name, and those in a group of that name. It throws a sentence if there are none. */
export function layersCalled({ layers }: TileMap, name: string): readonly Layer[] {
  const found = layers.filter((layer) => isCalled(name, layer))
  if (found.length > 0) return found
  const known = layers.flatMap((layer) => [...layer.groups, layer.name])
  throw noSuch('map', 'layer', name, known)
}

/**
 * A map's objects, hidden or not. With a name, only those that have it as their name, their class or their layer's name.
 * @example const coinsOf = (level: TileMap) => mapObjects(level, 'coin').map((coin) => coin.at)
 */
export const mapObjects = (map: TileMap, name?: string): readonly MapObject[] =>
  map.layers.flatMap((layer) => {
    if (layer.kind !== 'objects') return []
    if (name === undefined || isCalled(name, layer)) return layer.objects
    return layer.objects.filter((object) => object.name === name || object.type === name)
  })

/**
 * The first of `mapObjects`, for something that a level must have. It throws a sentence if there is none.
 * @example const startOf = (level: TileMap) => mapObject(level, 'start').at
 */
export function mapObject(map: TileMap, name: string): MapObject {
  const [found] = mapObjects(map, name)
  if (found) return found
  const known = mapObjects(map).flatMap((object) => [object.name, object.type])
  throw noSuch('map', 'object', name, known.filter(Boolean))
}

/**
 * The tiles of a layer whose cells overlap an area, or the box round a body, row by row from the top left. Without
 * either, all of them.
 * @example const isHurt = (level: TileMap, hero: Body) => mapTiles(level, 'Traps', hero).length > 0
 */
export function mapTiles(map: TileMap, layer: string, near: Bounds | Body = everywhere): readonly MapTile[] {
  const area = 'at' in near ? areaOf(near) : near
  return layersCalled(map, layer).flatMap((one) => (one.kind === 'tiles' ? tilesIn(map, one, area) : []))
}

const everywhere: Bounds = { left: -Infinity, right: Infinity, bottom: -Infinity, top: Infinity }

export function tilesIn({ tiles, tileSize }: TileMap, layer: TileLayer, area: Bounds): readonly MapTile[] {
  const [width, height] = tileSize
  const [x, y] = layer.corner
  const firstColumn = Math.max(0, Math.floor((area.left - x) / width))
  const firstRow = Math.max(0, Math.floor((y - area.top) / height))
  // An area with no width or height still lies in one cell.
  const endColumn = Math.max(Math.floor((area.left - x) / width) + 1, Math.ceil((area.right - x) / width))
  const endRow = Math.max(Math.floor((y - area.top) / height) + 1, Math.ceil((y - area.bottom) / height))
  const found: MapTile[] = []
  for (let row = firstRow; row < Math.min(endRow, layer.blocks.length * blockSide); row++) {
    const blocks = layer.blocks[Math.floor(row / blockSide)]!
    for (let column = firstColumn; column < Math.min(endColumn, blocks.length * blockSide); column++) {
      const tile = tileIn(blocks[Math.floor(column / blockSide)]!, (row % blockSide) * blockSide + (column % blockSide))
      if (tile < 0) continue
      const { id, type, properties } = tiles[tile]!
      const at: Point = [x + (column + 0.5) * width, y - (row + 0.5) * height]
      found.push({ id, type, properties, at, size: tileSize, tile })
    }
  }
  return found
}
