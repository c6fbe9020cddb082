// What an import of a Tiled map gives, for a program whose files are in memory.

import type { Point } from 'sheen'
import type { TileMap } from 'sheen/kit'
import { entryIn } from '../../core/collections.js'
import { textOfBytes } from '../../core/decode/text.js'
import type { Source } from '../lesson.js'
import { readMap } from '../../tiled/read-map.js'
import type { MapImage } from '../../tiled/tilesets.js'

/** A program's images, decoded already. `addressOf` names one as a map shows it, which may be tinted. */
export type MapImages = { sizeOf(path: string): Point; addressOf(image: MapImage): string }

/** A function for `runProgram`'s `mapAt`. It reads each map once, and throws a sentence if it cannot. */
export function mapReader({ files, assets = {} }: Source, images: MapImages): (path: string) => TileMap {
  const maps = new Map<string, TileMap>()
  function read(path: string): TileMap {
    const map = readMap(path, {
      has: (other) => Object.hasOwn(files, other) || Object.hasOwn(assets, other),
      readText: (other) => files[other] ?? textOfBytes(assets[other]!),
      imageSize: (other) => images.sizeOf(other),
    })
    return { ...map, images: map.images.map((image) => images.addressOf(image)) }
  }
  return (path) => entryIn(maps, path, () => read(path))
}
