// A map as the solids that `slide` and `firstHit` take.

import { detV, pointSub, type Bounds, type Path } from 'sheen'
import { areaOf, areasMeet } from '../collisions/body.js'
import type { Solid } from '../collisions/solids.js'
import { layersCalled, tilesIn } from './queries.js'
import { cached } from '../cached.js'
import { overhang, pointsInLayer } from './tile-geometry.js'
import type { Layer, MapProperties, ObjectLayer, Outline, TileLayer, TileMap } from './tile-map.js'

/** A solid that tells the class and the properties of its tile or object. */
export type MapSolid = Solid & { readonly type: string; readonly properties: MapProperties }

type Source = (area: Bounds) => readonly MapSolid[]

/** What the solids of a tile or an object have in common, or nothing if it is not solid. */
type Judge = (
  thing: Pick<MapSolid, 'type' | 'properties'>,
) => Pick<MapSolid, 'type' | 'properties' | 'oneWay'> | undefined

const knownSources = new WeakMap<TileMap, Map<string, Source>>()

/**
 * What is solid in a map, for `slide` and `firstHit`: every tile and object of the layers that you name. If you name
 * none, it is whatever has the property `solid` or `oneWay`, or lies on a layer that has. `oneWay` makes a platform, and
 * `solid: false` exempts a tile or an object. A tile is its cell, or the shapes drawn on it in Tiled's collision editor.
 * @example const isClear = (level: TileMap, shot: Body) => O.isNone(firstHit(1, mapSolids(level, 'Walls'), shot))
 */
export function mapSolids(map: TileMap, ...layers: readonly string[]): (area: Bounds) => readonly MapSolid[] {
  const known = cached(knownSources, map, () => new Map<string, Source>())
  return cached(known, JSON.stringify(layers), () => {
    const chosen = layers.length > 0 ? [...new Set(layers.flatMap((name) => layersCalled(map, name)))] : map.layers
    const sources = chosen.flatMap((layer) => {
      const judge = judgeFor(layer, layers.length > 0)
      if (layer.kind === 'image') return []
      return [layer.kind === 'tiles' ? solidTiles(map, layer, judge) : solidObjects(layer, judge)]
    })
    return (area) => {
      const found: MapSolid[] = []
      for (const source of sources) for (const solid of source(area)) found.push(solid)
      return found
    }
  })
}

/** A new property in Tiled is text unless its type is changed, so the word counts too. */
const isSet = (value: unknown): boolean => value === true || value === 'true'

const judgeFor =
  (layer: Layer, isNamed: boolean): Judge =>
  ({ type, properties }) => {
    const oneWay = isSet(properties.oneWay ?? layer.properties.oneWay)
    const isSolid = isSet(properties.solid ?? (isNamed || oneWay || layer.properties.solid))
    return isSolid ? { type, properties, oneWay } : undefined
  }

function solidObjects({ objects }: ObjectLayer, judge: Judge): Source {
  const solids = objects.flatMap((object): readonly MapSolid[] => {
    const { at, size, corners, shape } = object
    const common = judge(object)
    if (!common || shape === 'point') return []
    if (!corners) return [{ ...common, at, size }]
    return convexPieces({ corners, isClosed: shape !== 'polyline' }).map((piece) => ({ ...common, at, corners: piece }))
  })
  const areas = solids.map(areaOf)
  return (area) => solids.filter((_, index) => areasMeet(areas[index]!, area))
}

function solidTiles(map: TileMap, layer: TileLayer, judge: Judge): Source {
  const kinds = map.tiles.map((tile) => ({
    common: judge(tile),
    pieces: tile.outlines.flatMap(convexPieces).map((piece) => pointsInLayer(tile, map.tileSize, piece)),
  }))
  if (!kinds.some(({ common }) => common)) return () => []
  const allCorners = kinds.flatMap(({ pieces }) => pieces.flat())
  // A tall tile may reach into the area from a cell outside it, and one that only touches the area counts too.
  const reach = 1 + overhang(allCorners, map.tileSize)
  // Each move asks several times, and here loops and whole records are much quicker than `flatMap` and spreads.
  return ({ left, right, bottom, top }) => {
    const near = { left: left - reach, right: right + reach, bottom: bottom - reach, top: top + reach }
    const found: MapSolid[] = []
    for (const { tile, at, size } of tilesIn(map, layer, near)) {
      const { common, pieces } = kinds[tile]!
      if (!common) continue
      const { type, properties, oneWay } = common
      if (pieces.length === 0) found.push({ type, properties, oneWay, at, size })
      for (const corners of pieces) found.push({ type, properties, oneWay, at, corners })
    }
    return found
  }
}

/** A body must be convex, so a line or a polygon with a dent becomes a thin wall along each of its sides. */
function convexPieces({ corners, isClosed }: Outline): readonly Path[] {
  const sides = corners.map((corner, index): Path => [corner, corners[(index + 1) % corners.length]!])
  if (!isClosed) return sides.slice(0, -1)
  const ways = sides.map(([from, to]) => pointSub(to!, from!)).filter(([x, y]) => x !== 0 || y !== 0)
  const turns = ways.map((way, index) => detV(way, ways[(index + 1) % ways.length]!))
  return turns.some((turn) => turn > 1e-6) && turns.some((turn) => turn < -1e-6) ? sides : [corners]
}
