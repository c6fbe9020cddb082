// The cells of a tile layer, from any of Tiled's encodings.

import { Gunzip, Unzlib } from 'fflate'
import { Decompress } from 'fzstd'
import { fromBase64 } from '../core/decode/bytes.js'
import type { Point } from '../core/geometry/point.js'
import { blockSide, emptyCode } from '../kit/maps/blocks.js'
import { quoted } from './files.js'
import { withoutFlags, type RawLayer } from './format.js'

/** A rectangle of cells as the file has it. A finite layer is one chunk. */
type Chunk = NonNullable<RawLayer['chunks']>[number]

/** The blocks that hold any tile, by row and then by column. Block (0, 0) starts at Tiled's cell (0, 0). */
export type Blocks = Map<number, Map<number, Uint16Array>>

export function chunksOf({ chunks, data, width = 0, height = 0 }: RawLayer, isInfinite: boolean): readonly Chunk[] {
  if (chunks) return chunks
  const isBlank = data === undefined || (typeof data === 'string' ? data.trim() : data).length === 0
  return isBlank && (isInfinite || data === undefined) ? [] : [{ x: 0, y: 0, width, height, data: data! }]
}

/** Sorts a layer's cells into blocks. `tileFor` gives the place in the map's `tiles` for a number in the file. */
export function blocksOf(layer: RawLayer, chunks: readonly Chunk[], tileFor: (gid: number) => number): Blocks {
  const blocks: Blocks = new Map()
  const codes = new Map<number, number>()
  for (const chunk of chunks) {
    const gids = gidsOf(layer, chunk)
    for (let at = 0; at < gids.length; at++) {
      const gid = gids[at]!
      // Some tools leave flip flags on an empty cell.
      if (withoutFlags(gid) === 0) continue
      if (!codes.has(gid)) codes.set(gid, emptyCode + 1 + tileFor(gid))
      const [x, y] = [chunk.x + (at % chunk.width), chunk.y + Math.floor(at / chunk.width)]
      const [column, row] = [Math.floor(x / blockSide), Math.floor(y / blockSide)]
      if (!blocks.has(row)) blocks.set(row, new Map())
      const line = blocks.get(row)!
      if (!line.has(column)) line.set(column, new Uint16Array(blockSide * blockSide).fill(emptyCode))
      line.get(column)![(y - row * blockSide) * blockSide + x - column * blockSide] = codes.get(gid)!
    }
  }
  return blocks
}

/** The first block and the one past the last, across and down, of all that hold a tile. */
export function extentOf(layers: readonly Blocks[]): { readonly from: Point; readonly to: Point } | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const blocks of layers)
    for (const [row, line] of blocks)
      for (const column of line.keys()) {
        left = Math.min(left, column)
        right = Math.max(right, column + 1)
        top = Math.min(top, row)
        bottom = Math.max(bottom, row + 1)
      }
  return left < right ? { from: [left, top], to: [right, bottom] } : undefined
}

/** Blocks as a `TileLayer` holds them, with the block that they start from. */
export function rowsOfBlocks(blocks: Blocks): { readonly first: Point; readonly rows: readonly (readonly string[])[] } {
  const { from, to } = extentOf([blocks]) ?? { from: [0, 0], to: [0, 0] }
  const rows = Array.from({ length: to[1] - from[1] }, (_, row) => {
    const line: string[] = []
    for (const [column, codes] of blocks.get(from[1] + row) ?? [])
      line[column - from[0]] = String.fromCharCode(...codes)
    return Array.from(line, (block) => block ?? '')
  })
  return { first: from, rows }
}

function gidsOf({ name = '', encoding, compression }: RawLayer, { data, width, height }: Chunk): ArrayLike<number> {
  function refuse(problem: string): never {
    throw new Error(`The layer ${quoted(name)} ${problem}; open the map in Tiled and save it again.`)
  }
  const count = width * height
  let gids: ArrayLike<number>
  if (typeof data === 'string' && encoding === 'base64') {
    gids = gidsInBase64(data, compression, count) ?? refuse(`is not ${count} cells in ${compression || 'plain'} base64`)
  } else {
    const list = typeof data === 'string' ? (data.match(/[^\s,]+/g) ?? []).map(Number) : data
    const stray = list.findIndex((gid) => typeof gid !== 'number' || gid !== gid >>> 0)
    if (stray >= 0) refuse(`has something other than a tile's number in cell ${stray + 1}`)
    gids = list as readonly number[]
  }
  return gids.length === count ? gids : refuse(`has ${gids.length} cells, but is ${width} by ${height}`)
}

const unpackers = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress }

/** Fed in slices this long, data that swells past the layer's size is stopped before it fills memory. */
const sliceLength = 4096

function gidsInBase64(base64: string, compression: RawLayer['compression'], count: number): Uint32Array | undefined {
  const bytes = new Uint8Array(4 * count)
  let length = 0
  function take(part: Uint8Array): void {
    bytes.set(part, length)
    length += part.length
  }
  try {
    const source = fromBase64(base64)
    const unpacker = compression ? new unpackers[compression](take) : { push: take }
    for (let at = 0; at < source.length; at += sliceLength)
      unpacker.push(source.subarray(at, at + sliceLength), at + sliceLength >= source.length)
  } catch {
    return undefined
  }
  const view = new DataView(bytes.buffer)
  return length === bytes.length ? new Uint32Array(count).map((_, at) => view.getUint32(4 * at, true)) : undefined
}
