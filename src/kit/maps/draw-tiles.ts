import {
  image,
  opacity,
  pointAdd,
  range,
  rectanglePath,
  rotate,
  scale,
  translate,
  type Picture,
  type Point,
} from 'sheen'
import { frameClock } from '../timing.js'
import { blockSide, tileIn } from './blocks.js'
import { cached } from '../cached.js'
import { moved, still, together, type Clock, type Scenery } from './scenery.js'
import { fit, overhang, pointsInLayer, shiftInLayer, sizeInLayer } from './tile-geometry.js'
import type { Cut, Tile, TileLayer, TileMap } from './tile-map.js'

/** How the images of one layer are drawn. */
export type Brush = { readonly map: TileMap; readonly smooth: boolean; readonly opacity: number }

/** Tiled fades each image by itself, so those of one layer show through each other. */
export const faded = (amount: number, picture: Picture): Picture => (amount < 1 ? opacity(amount, picture) : picture)

export const drawCut = (brush: Brush, cut: Cut, size: Point): Picture =>
  faded(
    brush.opacity,
    image(brush.map.images[cut.image]!, size, { smooth: brush.smooth, section: { pos: cut.pos, size: cut.size } }),
  )

const clocksByMap = new WeakMap<TileMap, Map<string, Clock>>()

/** Tiles whose frames change at the same moments share a clock. */
function clockOf(map: TileMap, { frames }: Tile): Clock {
  const durations = frames.map(({ seconds }) => seconds || Infinity)
  const clocks = cached(clocksByMap, map, () => new Map<string, Clock>())
  return cached(clocks, durations.join(), () => frameClock(durations, true))
}

/** A tile drawn in a centred box. */
export function tileScenery(brush: Brush, tile: Tile, box: Point): Scenery {
  const { across, down, diagonal } = tile.flips
  const frames = tile.frames.map((cut) => {
    const { stretch, centre } = fit(tile, cut.size, box)
    const plain = drawCut(brush, cut, [cut.size[0] * stretch[0], cut.size[1] * stretch[1]])
    // A diagonal flip is a quarter turn, and then a flip across.
    const turned = diagonal ? rotate(90, plain) : plain
    const [x, y] = [across === diagonal ? 1 : -1, down ? -1 : 1]
    const shown = x === 1 && y === 1 ? turned : scale(x, y, turned)
    return centre[0] === 0 && centre[1] === 0 ? shown : translate(...centre, shown)
  })
  if (frames.length === 1) return still(frames[0]!)
  const clock = clockOf(brush.map, tile)
  return { clocks: [clock], at: (seconds) => frames[clock(seconds)]! }
}

/** The parts of some scenery, sorted into sheets that are laid one over another. */
type Sheets = Map<Clock | undefined, Scenery[]>

function addTo(sheets: Sheets, sheet: Clock | undefined, part: Scenery): void {
  const parts = sheets.get(sheet)
  if (parts) parts.push(part)
  else sheets.set(sheet, [part])
}

const joined = (sheets: Sheets): readonly (readonly [Clock | undefined, Scenery])[] =>
  [...sheets].map(([sheet, parts]) => [sheet, together(parts)])

/**
 * A tile layer as rows of patches of tiles. If every tile keeps to its cell, the order of painting does not matter. Then
 * a patch is a whole block, and each animation has a sheet of its own, so that it leaves the still tiles alone.
 * Otherwise there is one sheet, and a patch is one row of a block, so that tiles are painted in Tiled's order.
 */
export function tileLayerScenery(brush: Brush, layer: TileLayer, isLeftOut: (tile: Tile) => boolean): Scenery {
  const { tiles, tileSize, renderOrder } = brush.map
  const [width, height] = tileSize
  const used = tilesUsedIn(layer).filter((index) => !isLeftOut(tiles[index]!))
  const looks = new Map(used.map((at) => [at, tileScenery(brush, tiles[at]!, sizeInLayer(tiles[at]!, tileSize))]))
  const sticksOut = (tile: Tile): boolean =>
    overhang(pointsInLayer(tile, tileSize, rectanglePath(...tile.size)), tileSize) > 0
  const overlaps = used.some((index) => sticksOut(tiles[index]!))
  const patchRows = overlaps ? 1 : blockSide
  const patchLength = patchRows * blockSide
  const inOrder = (count: number, backwards: boolean): readonly number[] =>
    backwards && overlaps ? range(count).toReversed() : range(count)
  const [leftwards, upwards] = [renderOrder.startsWith('left'), renderOrder.endsWith('up')]

  const cells = inOrder(patchLength, leftwards)
  // This runs for each of a million cells, so a tile is put in each cell of a patch only once, and found in an array.
  const placed = tiles.map((): Scenery[] => [])
  function place(index: number, cell: number): Scenery {
    const centre: Point = [((cell % blockSide) + 0.5) * width, -(Math.floor(cell / blockSide) + 0.5) * height]
    return moved(pointAdd(centre, shiftInLayer(tiles[index]!, tileSize)), looks.get(index)!)
  }
  function drawPatch(patch: string): ReturnType<typeof joined> {
    const sheets: Sheets = new Map()
    for (const cell of cells) {
      const index = tileIn(patch, cell)
      if (!looks.has(index)) continue
      const part = (placed[index]![cell] ??= place(index, cell))
      addTo(sheets, overlaps ? undefined : part.clocks[0], part)
    }
    return joined(sheets)
  }

  const patches = new Map<string, ReturnType<typeof joined>>()
  const whole: Sheets = new Map()
  for (const row of inOrder((layer.blocks.length * blockSide) / patchRows, upwards)) {
    const blocks = layer.blocks[Math.floor((row * patchRows) / blockSide)]!
    const start = ((row * patchRows) % blockSide) * blockSide
    const sheets: Sheets = new Map()
    for (const column of inOrder(blocks.length, leftwards)) {
      const patch = blocks[column]!.slice(start, start + patchLength)
      for (const [sheet, part] of cached(patches, patch, () => drawPatch(patch)))
        addTo(sheets, sheet, moved([column * blockSide * width, 0], part))
    }
    for (const [sheet, part] of joined(sheets)) addTo(whole, sheet, moved([0, -row * patchRows * height], part))
  }
  return moved(layer.corner, together(joined(whole).map(([, part]) => part)))
}

function tilesUsedIn({ blocks }: TileLayer): readonly number[] {
  const used = new Set<number>()
  for (const block of new Set(blocks.flat()))
    for (let cell = 0; cell < block.length; cell++) used.add(tileIn(block, cell))
  used.delete(-1)
  return [...used]
}
