import { blank, pictures, range, translate, type Picture, type Point, type ViewPort } from 'sheen'
import { middleOf } from '../camera.js'
import { isDrawn, objectScenery } from './draw-objects.js'
import { drawCut, tileLayerScenery, tileScenery, type Brush } from './draw-tiles.js'
import { isCalled, layersCalled } from './queries.js'
import { cached } from '../cached.js'
import { moved, still, together, type Scenery } from './scenery.js'
import { shiftInLayer, sizeInLayer } from './tile-geometry.js'
import type { ImageLayer, Layer, MapObject, MapTile, TileMap } from './tile-map.js'

/** How to draw a map. Every field may be left out. */
export type MapOptions = {
  /** Seconds, for animated tiles. Without it they show their first frames. */
  readonly time?: number
  /** Draws only the layers and groups of these names. A hidden layer is drawn if it is named here. */
  readonly layers?: readonly string[]
  /** Leaves out the layers, groups and objects of these names, and the objects and tiles of these classes. */
  readonly without?: readonly string[]
  /** The camera, or the point that it has in the middle of the screen. With it, layers move by their parallax factors. */
  readonly camera?: ViewPort | Point
  /** Blends the pixels of images that are stretched. Without it they keep their hard edges. */
  readonly smooth?: boolean
}

type Drawing = { readonly layers: readonly Layer[]; readonly parts: readonly Scenery[]; readonly whole: Scenery }

const drawings = new WeakMap<TileMap, Map<string, Drawing>>()
const layerScenes = new WeakMap<TileMap, Map<string, Scenery>>()
const objectScenes = new WeakMap<TileMap, Map<string, Scenery>>()

/** Each of those holds this many for a map. Then it starts again, so that ever-changing options cannot fill memory. */
const maxRemembered = 1000

function recall<A>(memory: WeakMap<TileMap, Map<string, A>>, map: TileMap, key: unknown, make: () => A): A {
  const known = cached(memory, map, () => new Map<string, A>())
  if (known.size > maxRemembered) known.clear()
  return cached(known, JSON.stringify(key), make)
}

/**
 * A map as Tiled shows it: one unit a pixel, and centred on the origin. Call it in every `render` if you like. The
 * picture is built once, and a frame costs only what is in view.
 * @example const scenery = (level: TileMap, time: number) => drawMap(level, { time, without: ['coin', 'enemy'] })
 */
export function drawMap(map: TileMap, options: MapOptions = {}): Picture {
  if (!Array.isArray(map?.layers) || !Array.isArray(map.tiles))
    throw new Error('drawMap needs a map; import a .tmx or .tmj file, with the sheen() plugin in vite.config.ts.')
  const { time = 0, layers: names, without = [], camera, smooth = false } = options
  const { layers, parts, whole } = recall(drawings, map, [names, without, smooth], () => {
    const chosen = chooseLayers(map, names, without)
    const scenes = chosen.map((layer) => layerScenery({ map, smooth, opacity: layer.opacity }, layer, without))
    return { layers: chosen, parts: scenes, whole: together(scenes) }
  })
  if (!camera || !layers.some(hasParallax)) return whole.at(time)
  return pictures(layers.map((layer, index) => seenFrom(middleOf(camera), map, layer, parts[index]!.at(time))))
}

/**
 * One of a map's objects or tiles, to draw where you like: it is centred on the origin, and
 * `translate(...object.at)` puts it back in its place. A shape or a point is blank.
 * @example const drawCoin = (level: TileMap, coin: MapObject) => translate(...coin.at, drawObject(level, coin))
 */
export function drawObject(
  map: TileMap,
  object: MapObject | MapTile,
  { time = 0, smooth = false }: Pick<MapOptions, 'time' | 'smooth'> = {},
): Picture {
  const brush = { map, smooth, opacity: 1 }
  // A game copies its objects as it moves them, so they are known by their looks.
  const looks = 'shape' in object ? [object.size, object.rotation, object.opacity, object.text] : []
  return recall(objectScenes, map, [object.tile, smooth, looks], () => {
    if ('shape' in object) return objectScenery(brush, object)
    const tile = map.tiles[object.tile]!
    return moved(shiftInLayer(tile, map.tileSize), tileScenery(brush, tile, sizeInLayer(tile, map.tileSize)))
  }).at(time)
}

function chooseLayers(map: TileMap, names: readonly string[] | undefined, without: readonly string[]): Layer[] {
  const named = names?.flatMap((name) => layersCalled(map, name)) ?? map.layers
  const isShown = (layer: Layer): boolean => layer.visible || names?.includes(layer.name) === true
  return map.layers.filter(
    (layer) => named.includes(layer) && isShown(layer) && !without.some((name) => isCalled(name, layer)),
  )
}

function layerScenery(brush: Brush, layer: Layer, without: readonly string[]): Scenery {
  switch (layer.kind) {
    case 'tiles': {
      // A big layer is slow to build, so it is shared by all the options that make no difference to it.
      const { map, smooth } = brush
      const classes = without.filter((name) => map.tiles.some(({ type }) => type === name))
      return recall(layerScenes, map, [map.layers.indexOf(layer), classes, smooth], () =>
        tileLayerScenery(brush, layer, ({ type }) => classes.includes(type)),
      )
    }
    case 'objects':
      return together(
        layer.objects
          .filter((object) => object.visible && isDrawn(object))
          .filter(({ name, type }) => !without.includes(name) && !without.includes(type))
          .map((object) => moved(object.at, objectScenery(brush, object))),
      )
    case 'image':
      return still(drawImageLayer(brush, layer))
  }
}

function drawImageLayer(brush: Brush, { cut, corner, repeats }: ImageLayer): Picture {
  if (!cut) return blank
  const [width, height] = cut.size
  const { right, top } = brush.map.bounds
  const one = drawCut(brush, cut, cut.size)
  const row = pictures(copiesAlong(corner[0] + width / 2, width, repeats[0], right).map((x) => translate(x, 0, one)))
  return pictures(copiesAlong(corner[1] - height / 2, height, repeats[1], top).map((y) => translate(0, y, row)))
}

/** The centres of an image's copies along one axis. They go one copy past each edge, as parallax shifts them so far. */
function copiesAlong(centre: number, length: number, repeats: boolean, edge: number): readonly number[] {
  if (!repeats) return [centre]
  const first = Math.floor((-edge - centre) / length + 0.5) - 1
  const last = Math.ceil((edge - centre) / length - 0.5) + 1
  return range(last - first + 1).map((index) => centre + (first + index) * length)
}

const hasParallax = ({ parallax }: Layer): boolean => parallax[0] !== 1 || parallax[1] !== 1

function seenFrom(camera: Point, map: TileMap, layer: Layer, picture: Picture): Picture {
  function shift(axis: 0 | 1): number {
    const whole = (camera[axis] - map.parallaxOrigin[axis]) * (1 - layer.parallax[axis])
    return layer.kind === 'image' && layer.cut && layer.repeats[axis] ? whole % layer.cut.size[axis] : whole
  }
  return hasParallax(layer) ? translate(shift(0), shift(1), picture) : picture
}
