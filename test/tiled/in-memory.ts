import type { TileMap } from 'sheen/kit'
import { readMap } from '../../src/tiled/read-map.js'

/** Reads a map with no disk. Every PNG exists, and is 32 pixels square. */
export function mapOf(text: string, others: { readonly [path: string]: string } = {}): TileMap {
  const texts = new Map(Object.entries({ 'maps/level.tmx': text, ...others }))
  const { images, ...map } = readMap('maps/level.tmx', {
    has: (path) => texts.has(path) || path.endsWith('.png'),
    readText: (path) => texts.get(path)!,
    imageSize: () => [32, 32],
  })
  return { ...JSON.parse(JSON.stringify(map)), images: images.map(({ path }) => path) }
}

export const tilesetWith = (tiles = '', attributes = ''): string =>
  `<tileset firstgid="1" name="set" tilewidth="8" tileheight="8" ${attributes}><image source="set.png"/>${tiles}</tileset>`

export const flag = (name: string, value = true): string =>
  `<properties><property name="${name}" type="bool" value="${value}"/></properties>`
