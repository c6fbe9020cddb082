import { translate, makeColor, type Bitmap } from 'sheen'
import { drawMap, type TileMap } from 'sheen/kit'
import { toPixels } from '../../src/node/images/png.js'
import { readText } from '../../src/node/files.js'
import { runFile } from '../../src/node/load/run-file.js'
import { readTiled } from '../../src/tiled/files.js'
import { mapCodec } from '../../src/tiled/format.js'
import { flatLayers } from '../../src/tiled/groups.js'

/** A map as the commands import it. */
export const importMap = async (path: string): Promise<TileMap> => (await runFile(path)).default as TileMap

/** Draws a map as `tmxrasterizer` frames it, which is with room for the offsets of its layers. */
export async function drawnLike({ width, height }: Bitmap, path: string, time = 0): Promise<Bitmap> {
  const map = await importMap(path)
  const layers = flatLayers(readTiled({ readText: (file) => readText(file, 1e8) }, 'map', mapCodec, path).layers)
  const left = map.bounds.left + Math.floor(Math.min(0, ...layers.map(({ offset }) => offset[0])))
  const top = map.bounds.top + Math.ceil(Math.max(0, ...layers.map(({ offset }) => offset[1])))
  const framed = translate(-width / 2 - left, height / 2 - top, drawMap(map, { time }))
  return toPixels(framed, { size: [width, height], background: makeColor(0, 0, 0, 0) })
}

/** How many pixels differ by more than a tolerance. The usual one allows for the rounding of a few blends. */
export function unlikePixels(one: Bitmap, other: Bitmap, tolerance = 4): number {
  const seen = ({ rgba }: Bitmap, at: number, part: number): number =>
    part === 3 ? rgba[at + 3]! : (rgba[at + part]! * rgba[at + 3]!) / 255
  let count = 0
  for (let at = 0; at < one.rgba.length; at += 4)
    if ([0, 1, 2, 3].some((part) => Math.abs(seen(one, at, part) - seen(other, at, part)) > tolerance)) count++
  return count
}
