// From the numbers in a map's file to the tiles and images that it really uses.

import { decode, orThrow } from '../core/decode/decode.js'
import type { Point } from '../core/geometry/point.js'
import type { Color } from '../core/picture/color.js'
import { cached } from '../kit/cached.js'
import type { Cut, Tile } from '../kit/maps/tile-map.js'
import { findFile, nameOf, quoted, readTiled, type MapFiles } from './files.js'
import { tilesetCodec, withoutFlags, type ListedTileset, type RawTile, type RawTileset } from './format.js'
import { colorOf, propertiesOf } from './properties.js'
import { outlineOf } from './shapes.js'

/** An image file, and what the host must do to its pixels: clear those of one colour, and multiply all by a tint. */
export type MapImage = { readonly path: string; readonly transparent?: Color; readonly tint?: Color }

/** `path` is that of the file which holds it. */
type Tileset = RawTileset & { readonly path: string; readonly details: ReadonlyMap<number, RawTile> }

/** The tilesets that a map or a template lists, with the highest `firstgid` first. */
export type Numbering = readonly { readonly firstgid: number; readonly tileset: Tileset }[]

/** A tile as a cell or an object names it. `flags` are the top three bits of its number, which say how it is flipped. */
type TileName = { readonly tileset: Tileset; readonly id: number; readonly flags: number }

/** Gathers a map's tiles and images, each once, as they are asked for. */
export type Palette = {
  readonly tiles: readonly Tile[]
  readonly images: readonly MapImage[]
  numberingOf(listed: readonly ListedTileset[], listedIn: string): Numbering
  /** The tile's place in `tiles`. */
  tileFor(name: TileName, tint: Color | undefined): number
  wholeImage(name: string, namedIn: string, transparent: string | undefined, tint: Color | undefined): Cut
}

/** A cell is one character, and there are 65,536 of those. */
const maxTiles = 65_000

export function nameOfTile(numbering: Numbering, gid: number): TileName {
  const number = withoutFlags(gid)
  const found = numbering.find(({ firstgid }) => firstgid <= number)
  if (!found)
    throw new Error(`Tile ${number} is in no tileset; open the map in Tiled and add the tileset that it came from.`)
  return { tileset: found.tileset, id: number - found.firstgid, flags: gid >>> 29 }
}

export function createPalette(files: MapFiles): Palette {
  const [tiles, images]: [Tile[], MapImage[]] = [[], []]
  const tilesetsByPath = new Map<string, Tileset>()
  const tilesBySet = new Map<Tileset, Map<string, number>>()
  const wholeImages = new Map<string, Cut>()

  function tilesetOf(listed: ListedTileset, listedIn: string): Tileset {
    const indexed = (raw: RawTileset, path: string): Tileset => ({
      ...raw,
      path,
      details: new Map(raw.tiles?.map((tile) => [tile.id, tile])),
    })
    if (listed.source === undefined)
      return indexed(orThrow(decode(tilesetCodec, `A tileset in ${quoted(nameOf(listedIn))}`, listed)), listedIn)
    const path = findFile(files, 'tileset', listed.source, listedIn)
    return cached(tilesetsByPath, path, () => indexed(readTiled(files, 'tileset', tilesetCodec, path), path))
  }

  const wholeImage: Palette['wholeImage'] = (name, namedIn, transparent, tint) => {
    if (name === '' || name.startsWith('data:'))
      throw new Error(`An image is embedded in ${quoted(nameOf(namedIn))}, which is not supported; keep it in a file.`)
    const path = findFile(files, 'image', name, namedIn)
    const image = { path, transparent: transparent === undefined ? undefined : colorOf(transparent), tint }
    return cached(wholeImages, JSON.stringify(image), () => ({
      size: files.imageSize(path),
      pos: [0, 0],
      image: images.push(image) - 1,
    }))
  }

  function cutOf(tileset: Tileset, id: number, tint: Color | undefined): Cut {
    const own = tileset.details.get(id)
    if (tileset.image === undefined) {
      if (own?.image === undefined) return lacks(tileset, id)
      const { image, size } = wholeImage(own.image, tileset.path, undefined, tint)
      return { image, pos: [own.x ?? 0, own.y ?? 0], size: [own.width || size[0], own.height || size[1]] }
    }
    const { image, size } = wholeImage(tileset.image, tileset.path, tileset.transparentcolor, tint)
    return { image, pos: placeInGrid(tileset, size, id), size: [tileset.tilewidth, tileset.tileheight] }
  }

  function describe({ tileset, id, flags }: TileName, tint: Color | undefined): Tile {
    if (tiles.length >= maxTiles)
      throw new Error(`The map uses over ${maxTiles} different tiles; split it into several.`)
    const own = tileset.details.get(id)
    const { size } = cutOf(tileset, id, tint)
    const animation = own?.animation?.length ? own.animation : [{ tileid: id, duration: 0 }]
    const shapes = own?.objectgroup?.objects?.filter((shape) => !shape.point) ?? []
    return {
      id,
      type: own?.type || own?.class || '',
      properties: propertiesOf(own?.properties),
      size,
      offset: [tileset.tileoffset?.x ?? 0, 0 - (tileset.tileoffset?.y ?? 0)],
      flips: { across: (flags & 4) > 0, down: (flags & 2) > 0, diagonal: (flags & 1) > 0 },
      frames: animation.map(({ tileid, duration }) => ({ ...cutOf(tileset, tileid, tint), seconds: duration / 1000 })),
      fillsCell: tileset.tilerendersize === 'grid',
      keepsAspect: tileset.fillmode === 'preserve-aspect-fit',
      outlines: shapes.map((shape) => outlineOf(shape, [-size[0] / 2, size[1] / 2])),
    }
  }

  return {
    tiles,
    images,
    wholeImage,
    numberingOf: (listed, listedIn) =>
      listed
        .map((one) => ({ firstgid: one.firstgid, tileset: tilesetOf(one, listedIn) }))
        .sort((one, other) => other.firstgid - one.firstgid),
    tileFor(name, tint) {
      const known = cached(tilesBySet, name.tileset, () => new Map<string, number>())
      return cached(known, JSON.stringify([name.id, name.flags, tint]), () => tiles.push(describe(name, tint)) - 1)
    },
  }
}

/** Like Tiled, this goes by the image as it is now, and not by the size that the tileset remembers. */
function placeInGrid(tileset: Tileset, [width, height]: Point, id: number): Point {
  const { tilewidth, tileheight, margin = 0, spacing = 0 } = tileset
  const columns = Math.floor((width - margin + spacing) / (tilewidth + spacing))
  const rows = Math.floor((height - margin + spacing) / (tileheight + spacing))
  if (!(tilewidth > 0 && tileheight > 0 && columns > 0 && id < columns * rows)) lacks(tileset, id)
  return [margin + (id % columns) * (tilewidth + spacing), margin + Math.floor(id / columns) * (tileheight + spacing)]
}

function lacks({ name = '' }: Tileset, id: number): never {
  throw new Error(
    `The tileset ${quoted(name)} has no tile ${id}; open the map in Tiled, and replace the tiles that it marks in red.`,
  )
}
